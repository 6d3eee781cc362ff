@echo off
rem Runs Queens Lab from an unpacked archive. This script is untested on Windows.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
for %%j in ("%~dp0lib\queens-cli-*.jar") do set "JAR=%%~j"
rem Java refuses to start with two collectors, so ours yields to one that is chosen.
set "COLLECTOR=-XX:+UseSerialGC"
set | findstr /r /c:"^[A-Z_]*JAVA[A-Z_]*_OPTIONS=.*+Use[A-Za-z0-9]*GC" /c:"^QUEENS_OPTS=.*+Use[A-Za-z0-9]*GC" > nul && set "COLLECTOR="
"%JAVA%" %COLLECTOR% --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow %QUEENS_OPTS% -jar "%JAR%" %*
