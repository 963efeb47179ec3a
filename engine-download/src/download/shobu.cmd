@echo off
rem Runs Shobu Engine. See docs\commands.md.
setlocal DisableDelayedExpansion
call "%~dp0launcher.cmd"
"%SHOBU_JAVA%" -XX:MaxRAMPercentage=50 %SHOBU_FLAGS% %SHOBU_JAVA_OPTS% -jar "%~dp0..\shobu.jar" %*
exit /b %ERRORLEVEL%
