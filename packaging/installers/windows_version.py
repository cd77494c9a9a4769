"""The name and the version that Explorer and the Task Manager show for the program."""

from importlib import import_module

from installers.project import AUTHORS, VERSION, version_numbers


def version_resource() -> object:
    # It loads only on Windows, and only the Python that freezes the game has it.
    info = import_module("PyInstaller.utils.win32.versioninfo")
    texts = {
        "CompanyName": AUTHORS,
        "FileDescription": "Wordle Party",
        "FileVersion": VERSION,
        "ProductName": "Wordle Party",
        "ProductVersion": VERSION,
    }
    english_unicode = info.StringTable("040904B0", [info.StringStruct(*text) for text in texts.items()])
    return info.VSVersionInfo(
        info.FixedFileInfo(version_numbers(), version_numbers()),
        [
            info.StringFileInfo([english_unicode]),
            info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])]),
        ],
    )
