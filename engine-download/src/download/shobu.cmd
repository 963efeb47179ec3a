@echo off
rem Runs Shobu Engine. See docs\commands.md.
setlocal
set "SHOBU_JAVA=java"
if defined JAVA_HOME set "SHOBU_JAVA=%JAVA_HOME%\bin\java"
set "SHOBU_FLAGS=-XX:MaxRAMPercentage=50 -XX:+UseSerialGC -Xlog:disable -XX:+DisplayVMOutputToStderr"
"%SHOBU_JAVA%" %SHOBU_FLAGS% %SHOBU_JAVA_OPTS% -jar "%~dp0..\shobu.jar" %*
exit /b %ERRORLEVEL%
