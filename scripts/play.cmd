@echo off
rem Sets everything up and hosts tables for the home network. Arguments go to `blacktable` instead.
call "%~dp0bootstrap.cmd" play %*
exit /b %errorlevel%
