@echo off
rem Runs Queens Lab from an unpacked archive. This script is untested on Windows.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
for %%j in ("%~dp0lib\queens-cli-*.jar") do set "JAR=%%~j"
"%JAVA%" -XX:+UseSerialGC --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow %QUEENS_OPTS% -jar "%JAR%" %*
