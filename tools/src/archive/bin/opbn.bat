@echo off
rem Runs OPBN on the Java in this folder. JAVA_OPTS adds options such as -Xmx4g.
setlocal
set "OPBN_HOME=%~dp0.."
set "AHEAD_OF_TIME="
if exist "%OPBN_HOME%\lib\opbn.aot" set AHEAD_OF_TIME="-XX:AOTCache=%OPBN_HOME%\lib\opbn.aot"
rem These commands mostly end before the optimising compiler has paid for itself.
set "QUICK="
for %%c in (neighbors predict embed distances evaluate info) do if "%~1"=="%%c" set "QUICK=-XX:TieredStopAtLevel=1 -Dopbn.archive.quick=true"
"%OPBN_HOME%\runtime\bin\java.exe" -Xlog:disable %AHEAD_OF_TIME% %QUICK% %JAVA_OPTS% -jar "%OPBN_HOME%\lib\opbn.jar" %*
exit /b %ERRORLEVEL%
