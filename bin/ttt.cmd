@echo off
rem Starts ttt on Windows, from an unpacked package or from a checkout, which it builds if need be.
setlocal EnableExtensions DisableDelayedExpansion

rem Java would lose letters outside the code page, and take ? and * for file names.
if defined TTT_ARGUMENTS_ARE_SET goto find_java
set TTT_ARGUMENTS=%*

:find_java
set "TTT_ARGUMENTS_ARE_SET="
set "java=%JAVA_HOME%\bin\java.exe"
set "java=%java:"=%"
if not exist "%java%" for %%f in (java.exe) do set "java=%%~$PATH:f"
if not defined java goto no_java

rem Under Wine 8, Java 21 crashes if it tries IPv6.
set "wine="
if defined WINECONFIGDIR set "wine=-Djava.net.preferIPv4Stack=true"

rem Short names, where the disk has them, let Java open a folder whose name is outside the code page.
for %%f in ("%~sdp0..") do set "prefix=%%~ff"
for %%f in ("%LOCALAPPDATA%") do set "cache=%%~sf\ttt\cache\%prefix::=%\"
set "jar=%prefix%\lib\ttt\ttt.jar"
if exist "%jar%" goto find_cache
if not exist "%prefix%\pom.xml" goto no_jar
set "jar=%prefix%\target\ttt.jar"
if exist "%jar%" goto find_cache
echo ttt: building, which takes a moment the first time...>&2
if not exist "%prefix%\target" mkdir "%prefix%\target"
call mvn -B -Dquick -f "%prefix%\pom.xml" package <nul >"%prefix%\target\build.log" 2>&1
if not exist "%jar%" goto no_build

:find_cache
rem The archive is named after the sizes and times of the jar and of Java, so a change makes a new one.
for %%f in ("%jar%") do set "stamp=%%~zf-%%~tf"
for %%f in ("%java%") do set "stamp=%stamp%-%%~zf-%%~tf"
set "stamp=%stamp:/=%"
set "archive=%cache%%stamp::=%.jsa"
if exist "%archive%" goto run

rem Java 17 is the first to know this option.
"%java%" --enable-native-access=ALL-UNNAMED -version <nul >nul 2>&1
if errorlevel 1 goto no_java
call :make_cache <nul >nul 2>&1

:run
"%java%" "-XX:SharedArchiveFile=%archive%" -Xshare:auto -Xlog:disable -XX:-UsePerfData -Xmx700m -XX:CompileThresholdScaling=4 -Djdk.reflect.useNativeAccessorOnly=true %wine% %TTT_JAVA_OPTS% -Dttt.argumentsIn=TTT_ARGUMENTS -jar "%jar%" || call :pass_on_failure
exit /b %ERRORLEVEL%

rem After Ctrl-C, starting another program keeps cmd from asking whether to end this script.
:pass_on_failure
"%ComSpec%" /d /c exit %ERRORLEVEL%
exit /b %ERRORLEVEL%

:make_cache
setlocal
set "JDK_JAVA_OPTIONS=%wine%"
mkdir "%cache%"
del /f /q "%cache%*.jsa"
"%java%" -cp "%jar%" ttt.cli.ClassArchive "%archive%"
rem An empty archive records a failure, so that the next start does not try again.
if not exist "%archive%" type nul >"%archive%"
exit /b

:no_java
echo ttt: Java 17 or newer is needed. Install a JDK, or point JAVA_HOME at one.>&2
exit /b 4

:no_jar
echo ttt: lib\ttt\ttt.jar is missing. Unpack the whole package again.>&2
exit /b 4

:no_build
echo ttt: the build failed. It needs Maven; see target\build.log>&2
exit /b 4
