@echo off
rem Runs matches, training and benchmarks. See docs\commands.md.
setlocal DisableDelayedExpansion
call "%~dp0launcher.cmd"
"%SHOBU_JAVA%" -XX:MaxRAMPercentage=75 %SHOBU_FLAGS% %SHOBU_JAVA_OPTS% -jar "%~dp0..\shobu-bench.jar" %*
exit /b %ERRORLEVEL%
