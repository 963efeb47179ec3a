@echo off
rem What both launchers need: sets SHOBU_JAVA and SHOBU_FLAGS.
set "SHOBU_JAVA=java"
if defined JAVA_HOME set "SHOBU_JAVA=%JAVA_HOME%\bin\java"

rem The JVM refuses to start with two collectors. Delayed expansion copes with quotes in options.
setlocal EnableDelayedExpansion
set "GIVEN=options !SHOBU_JAVA_OPTS! !JAVA_TOOL_OPTIONS! !JDK_JAVA_OPTIONS! !_JAVA_OPTIONS!"
set "OTHERS=!GIVEN:+UseSerialGC=!"
set "OTHERS=!OTHERS:+UseParallelGC=!"
set "OTHERS=!OTHERS:+UseG1GC=!"
set "OTHERS=!OTHERS:+UseZGC=!"
set "OTHERS=!OTHERS:+UseShenandoahGC=!"
set "OTHERS=!OTHERS:+UseEpsilonGC=!"
set "FLAGS=-Xlog:disable -XX:+DisplayVMOutputToStderr"
if "!OTHERS!"=="!GIVEN!" set "FLAGS=%FLAGS% -XX:+UseSerialGC"
endlocal & set "SHOBU_FLAGS=%FLAGS%"
