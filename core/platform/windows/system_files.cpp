#include "base/system_files.hpp"

#include <memory>
#include <windows.h>

namespace fairway {

namespace {

std::error_code last_error() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

} // namespace

// The C library would open the file without FILE_SHARE_DELETE, and the editor saves by replacing the file.
Result<ReadAt> open_for_reading(const std::filesystem::path& path) {
    HANDLE handle = CreateFileW(path.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                nullptr, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (handle == INVALID_HANDLE_VALUE) {
        return fail("{}", last_error().message());
    }
    return [file = std::shared_ptr<void>(handle, CloseHandle)](std::uint64_t offset, std::size_t count) {
        Bytes bytes(count);
        OVERLAPPED position{};
        position.Offset = static_cast<DWORD>(offset);
        position.OffsetHigh = static_cast<DWORD>(offset >> 32U);
        DWORD read = 0;
        ReadFile(file.get(), bytes.data(), static_cast<DWORD>(count), &read, &position);
        bytes.resize(read);
        return bytes;
    };
}

// The standard library cannot list a folder whose path has more than 260 characters.
Result<std::vector<std::filesystem::directory_entry>> list_folder(const std::filesystem::path& folder,
                                                                  std::size_t most) {
    WIN32_FIND_DATAW found{};
    HANDLE handle = FindFirstFileW((folder / L"*").c_str(), &found);
    if (handle == INVALID_HANDLE_VALUE) {
        return fail("{}", last_error().message());
    }
    const std::unique_ptr<void, decltype(&FindClose)> search(handle, FindClose);
    std::vector<std::filesystem::directory_entry> entries;
    for (bool more = true; more && entries.size() < most; more = FindNextFileW(handle, &found) != 0) {
        if (const std::wstring_view name = found.cFileName; name != L"." && name != L"..") {
            std::error_code unreadable;
            entries.emplace_back().assign(folder / name, unreadable);
        }
    }
    return entries;
}

// The standard library gives whole seconds here, and would miss a second save within one.
std::uint64_t write_time_of(const std::filesystem::path& path) {
    WIN32_FILE_ATTRIBUTE_DATA facts{};
    GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &facts);
    return std::uint64_t{facts.ftLastWriteTime.dwHighDateTime} << 32U | facts.ftLastWriteTime.dwLowDateTime;
}

// The file is marked for deletion until its last byte is written.
std::error_code create_complete_file(const std::filesystem::path& path, const ByteSource& produce) {
    HANDLE handle =
        CreateFileW(path.c_str(), GENERIC_WRITE | DELETE, 0, nullptr, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (handle == INVALID_HANDLE_VALUE) {
        return last_error();
    }
    const std::unique_ptr<void, decltype(&CloseHandle)> file(handle, CloseHandle);
    const auto mark = [&](bool for_deletion) {
        FILE_DISPOSITION_INFO disposition{static_cast<BOOLEAN>(for_deletion)};
        return SetFileInformationByHandle(handle, FileDispositionInfo, &disposition, sizeof disposition) != 0;
    };
    const bool is_marked = mark(true);
    std::error_code error;
    const bool is_complete = produce([&](ByteView bytes) {
        DWORD written = 0;
        if (!error && WriteFile(handle, bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr) == 0) {
            error = last_error();
        }
    });
    if (error || !is_complete) {
        return error ? error : std::make_error_code(std::errc::operation_canceled);
    }
    return is_marked && !mark(false) ? last_error() : std::error_code();
}

} // namespace fairway
