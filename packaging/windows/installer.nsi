# The installer, for one user and with no administrator. scripts/package-windows defines:
#   VERSION, ICON, OUTPUT
#   FOLDER     what is installed
#   REMOVALS   a file with a Delete for each of its files, and an RMDir for each of its folders
#   CLASHES    a file that goes to the label `taken` if any of its files is already there
Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Diecast"
!define SHORTCUT "$SMPROGRAMS\Diecast.lnk"

Name Diecast
OutFile "${OUTPUT}"
BrandingText "Diecast ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Diecast"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation
AllowSkipFiles off

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Diecast
VIAddVersionKey FileDescription "Diecast Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "See the folder notices"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\diecast.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Diecast will be removed. Your history, presets and settings stay in $LOCALAPPDATA\Diecast."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

# A program that is running cannot be opened for writing. A game may be in progress, so it is never ended from here.
# A silent run gives up, with exit status 2 and nothing changed.
!macro WaitUntilClosed folder
    ${DoWhile} ${FileExists} "${folder}\diecast.exe"
        FileOpen $0 "${folder}\diecast.exe" a
        ${If} $0 != ""
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Diecast is running. Close it, and then choose Retry." /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Abort "Diecast is still running. Nothing was changed."
        ${EndIf}
    ${Loop}
!macroend

!macro Refuse why
    MessageBox MB_OK|MB_ICONEXCLAMATION "${why}" /SD IDOK
    SetErrorLevel 2
    Abort "${why} Nothing was changed."
!macroend

Section
    ReadRegStr $1 HKCU "${ENTRY}" InstallLocation
    !insertmacro WaitUntilClosed $INSTDIR
    # A folder of the user's may have a README.md of its own, which would be overwritten, and later deleted.
    ${If} $1 != $INSTDIR
        !include "${CLASHES}"
        Goto free
    taken:
        !insertmacro Refuse "That folder already has files with the names of Diecast's. Choose a new folder."
    free:
    ${EndIf}
    CreateDirectory $INSTDIR
    ClearErrors
    GetTempFileName $0 $INSTDIR
    ${If} ${Errors}
        !insertmacro Refuse "That folder cannot be written to. Choose one of your own."
    ${EndIf}
    Delete $0

    # Only the earlier version's uninstaller knows which files were that version's.
    ${If} $1 != ""
    ${AndIf} ${FileExists} "$1\uninstall.exe"
        !insertmacro WaitUntilClosed $1
        ExecWait '"$1\uninstall.exe" /S _?=$1'
        Delete "$1\uninstall.exe"
        RMDir $1
    ${EndIf}

    SetOutPath $INSTDIR
    File /r "${FOLDER}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "${SHORTCUT}" "$INSTDIR\diecast.exe"

    WriteRegStr HKCU "${ENTRY}" DisplayName Diecast
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\diecast.exe"
    WriteRegStr HKCU "${ENTRY}" Publisher "The Diecast project"
    WriteRegStr HKCU "${ENTRY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed $INSTDIR
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "${SHORTCUT}"
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd
