; Inno Setup recipe: installs dist\Storygate for the current user, and has it open .storygate files.
[Setup]
AppName=Storygate
AppVersion=0.1.0
SourceDir=..\..
DefaultDirName={autopf}\Storygate
DisableProgramGroupPage=yes
PrivilegesRequired=lowest
ArchitecturesInstallIn64BitMode=x64compatible
ChangesAssociations=yes
SetupIconFile=build\bundle\storygate.ico
OutputDir=dist
OutputBaseFilename=Storygate-Setup

[Files]
Source: "dist\Storygate\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\Storygate"; Filename: "{app}\Storygate.exe"

[Registry]
Root: HKA; Subkey: "Software\Classes\.storygate"; ValueType: string; ValueData: "Storygate.Project"; Flags: uninsdeletevalue
Root: HKA; Subkey: "Software\Classes\Storygate.Project"; ValueType: string; ValueData: "Storygate project"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\Storygate.Project\DefaultIcon"; ValueType: string; ValueData: "{app}\Storygate.exe,0"
Root: HKA; Subkey: "Software\Classes\Storygate.Project\shell\open\command"; ValueType: string; ValueData: """{app}\Storygate.exe"" ""%1"""
