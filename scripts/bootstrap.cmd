@echo off
rem Behind play.cmd and package.cmd. After an error it waits, or a double click's window would just close.
setlocal
set "CHECK=import sys; sys.exit(sys.version_info < (3, 11))"
set "PYTHON=py -3"
%PYTHON% -c "%CHECK%" >nul 2>nul
if %errorlevel%==0 goto run
set "PYTHON=python"
%PYTHON% -c "%CHECK%" >nul 2>nul
if %errorlevel%==0 goto run
echo Blacktable needs Python 3.11 or later, from https://www.python.org/downloads/
set STATUS=1
goto failed

:run
%PYTHON% "%~dp0bootstrap.py" %*
set STATUS=%errorlevel%
if %STATUS%==0 exit /b 0
rem 130 is Ctrl-C.
if %STATUS%==130 exit /b 130

:failed
pause
exit /b %STATUS%
