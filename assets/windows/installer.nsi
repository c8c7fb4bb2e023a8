; The Windows installer. It installs for one person, so it needs no administrator.
; .ci/package defines VERSION, FILES (the folder to install) and OUT.

Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
Name "Mazelink"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Mazelink"

!include MUI2.nsh
!define MUI_ICON "mazelink.ico"
!define MUI_UNICON "mazelink.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\mazelink.exe"
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE TradChinese

!define CLASSES "Software\Classes"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Mazelink"

; Mazelink is offered under "Open with", and takes no kind of file from another program.
!macro EachExtension Action
    !insertmacro ${Action} ron
    !insertmacro ${Action} txt
    !insertmacro ${Action} csv
    !insertmacro ${Action} maz
    !insertmacro ${Action} map
    !insertmacro ${Action} tmx
    !insertmacro ${Action} png
    !insertmacro ${Action} jpg
!macroend
!macro Offer Extension
    WriteRegStr HKCU "${CLASSES}\.${Extension}\OpenWithProgids" "Mazelink.Board" ""
!macroend
!macro Withdraw Extension
    DeleteRegValue HKCU "${CLASSES}\.${Extension}\OpenWithProgids" "Mazelink.Board"
!macroend
!macro TellExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    SetOutPath "$INSTDIR"
    File "${FILES}/mazelink.exe" "${FILES}/LICENSES.txt"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    ; The folder in which the shortcut starts, and so where the first file dialog opens.
    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\Mazelink.lnk" "$INSTDIR\mazelink.exe"

    WriteRegStr HKCU "${CLASSES}\Mazelink.Board" "" "Mazelink"
    WriteRegStr HKCU "${CLASSES}\Mazelink.Board\DefaultIcon" "" "$INSTDIR\mazelink.exe,0"
    WriteRegStr HKCU "${CLASSES}\Mazelink.Board\shell\open\command" "" '"$INSTDIR\mazelink.exe" "%1"'
    !insertmacro EachExtension Offer
    !insertmacro TellExplorer

    WriteRegStr HKCU "${ENTRY}" DisplayName "Mazelink"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\mazelink.exe"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

; Only what was installed is removed. Boards, settings, scores and autosaves stay.
Section Uninstall
    Delete "$INSTDIR\mazelink.exe"
    Delete "$INSTDIR\LICENSES.txt"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Mazelink.lnk"
    DeleteRegKey HKCU "${CLASSES}\Mazelink.Board"
    DeleteRegKey HKCU "${ENTRY}"
    !insertmacro EachExtension Withdraw
    !insertmacro TellExplorer
SectionEnd
