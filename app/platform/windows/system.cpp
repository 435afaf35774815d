#include "app/platform/platform.hpp"

#include "app/platform/windows/wide_text.hpp"

#include <windows.h>

#include <shlobj.h>

#include <array>
#include <cstdlib>

namespace fairway::app::platform {

namespace {

/// A folder's name in the registry; empty if there is no such value.
std::filesystem::path from_registry(HKEY root, const wchar_t* key, const wchar_t* name) {
    std::array<wchar_t, 1024> text{};
    DWORD size = sizeof text;
    const LSTATUS status = RegGetValueW(root, key, name, RRF_RT_REG_SZ, nullptr, text.data(), &size);
    return status == ERROR_SUCCESS ? text.data() : L"";
}

} // namespace

std::filesystem::path from_environment(const char* name) {
    const wchar_t* value = _wgetenv(wide(name).c_str());
    return value != nullptr ? value : L"";
}

std::filesystem::path state_folder() {
    const std::filesystem::path local = from_environment("LOCALAPPDATA");
    return local.empty() ? "" : local / "fairway";
}

std::filesystem::path home_folder() {
    return from_environment("USERPROFILE");
}

// Documents may have been moved, as OneDrive does.
std::filesystem::path maps_folder() {
    wchar_t* documents = nullptr;
    const HRESULT found = SHGetKnownFolderPath(FOLDERID_Documents, 0, nullptr, &documents);
    std::filesystem::path folder = SUCCEEDED(found) ? std::filesystem::path(documents) / "Warcraft III" / "Maps" : "";
    CoTaskMemFree(documents);
    return folder;
}

std::vector<std::filesystem::path> game_installs() {
    // The game's installer is a 32-bit program, so Windows puts its keys for the whole machine under WOW6432Node.
    std::vector<std::filesystem::path> folders{
        from_registry(HKEY_CURRENT_USER, LR"(Software\Blizzard Entertainment\Warcraft III)", L"InstallPath"),
        from_registry(HKEY_LOCAL_MACHINE, LR"(Software\WOW6432Node\Blizzard Entertainment\Warcraft III)",
                      L"InstallPath"),
        from_registry(HKEY_LOCAL_MACHINE,
                      LR"(Software\WOW6432Node\Microsoft\Windows\CurrentVersion\Uninstall\Warcraft III)",
                      L"InstallLocation"),
        from_environment("ProgramFiles(x86)") / "Warcraft III", from_environment("ProgramFiles") / "Warcraft III"};
    std::erase_if(folders, [](const std::filesystem::path& folder) {
        std::error_code absent;
        return !folder.has_root_directory() || !is_directory(folder, absent);
    });
    return folders;
}

std::vector<std::filesystem::path> east_asian_fonts() {
    std::vector<std::filesystem::path> fonts;
    for (const char* name : {"msyh.ttc", "malgun.ttf"}) { // Microsoft YaHei has no Korean.
        std::filesystem::path font = from_environment("WINDIR") / "Fonts" / name;
        if (std::error_code absent; is_regular_file(font, absent)) {
            fonts.push_back(std::move(font));
        }
    }
    return fonts;
}

void keep_heap_small() {} // All threads share one heap already.

int this_process() {
    return static_cast<int>(GetCurrentProcessId());
}

bool is_another_running_process(int process) {
    HANDLE other = process == this_process() ? nullptr : OpenProcess(SYNCHRONIZE, FALSE, process);
    if (other == nullptr) {
        return false;
    }
    const bool is_running = WaitForSingleObject(other, 0) == WAIT_TIMEOUT;
    CloseHandle(other);
    return is_running;
}

} // namespace fairway::app::platform
