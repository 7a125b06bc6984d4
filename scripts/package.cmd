@echo off
rem Builds dist\Blacktable: an app for Windows that needs no Python, Node or git.
call "%~dp0bootstrap.cmd" package %*
exit /b %errorlevel%
