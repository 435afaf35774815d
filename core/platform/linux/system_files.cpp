#include "base/system_files.hpp"

#include <cerrno>
#include <cstdio>
#include <fcntl.h>
#include <fstream>
#include <memory>
#include <string>
#include <unistd.h>

namespace fairway {

namespace {

std::error_code last_error() {
    return {errno, std::generic_category()};
}

} // namespace

Result<std::vector<std::filesystem::directory_entry>> list_folder(const std::filesystem::path& folder,
                                                                  std::size_t most) {
    std::vector<std::filesystem::directory_entry> entries;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error);
         !error && entry != end(entry) && entries.size() < most; entry.increment(error)) {
        entries.push_back(*entry);
    }
    if (error) {
        return fail("{}", error.message());
    }
    return entries;
}

Result<ReadAt> open_for_reading(const std::filesystem::path& path) {
    const auto stream = std::make_shared<std::ifstream>(path, std::ios::binary);
    if (!*stream) {
        return fail("{}", last_error().message());
    }
    return [stream](std::uint64_t offset, std::size_t count) {
        Bytes bytes(count);
        stream->clear();
        stream->seekg(static_cast<std::streamoff>(offset));
        stream->read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes));
        bytes.resize(static_cast<std::size_t>(stream->gcount()));
        return bytes;
    };
}

std::uint64_t write_time_of(const std::filesystem::path& path) {
    std::error_code absent;
    const std::filesystem::file_time_type time = std::filesystem::last_write_time(path, absent);
    return absent ? 0 : static_cast<std::uint64_t>(time.time_since_epoch().count());
}

// The file has no name until its last byte is written.
std::error_code create_complete_file(const std::filesystem::path& path, const ByteSource& produce) {
    constexpr mode_t mode = 0666;

    const int unnamed =
        open(path.has_parent_path() ? path.parent_path().c_str() : ".", O_TMPFILE | O_WRONLY | O_CLOEXEC, mode);
    const int descriptor = unnamed >= 0 ? unnamed : open(path.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode);
    const std::unique_ptr<FILE, int (*)(FILE*)> file(descriptor >= 0 ? fdopen(descriptor, "wb") : nullptr, std::fclose);
    if (!file) {
        return last_error();
    }
    std::error_code error;
    const bool is_complete = produce([&](ByteView bytes) {
        if (!error && !bytes.empty() &&
            (std::fwrite(bytes.data(), bytes.size(), 1, file.get()) != 1 || std::fflush(file.get()) != 0)) {
            error = last_error();
        }
    });
    if (error || !is_complete) {
        return error ? error : std::make_error_code(std::errc::operation_canceled);
    }
    const std::string own_name = "/proc/self/fd/" + std::to_string(descriptor);
    if (unnamed >= 0 && linkat(AT_FDCWD, own_name.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) != 0) {
        return last_error();
    }
    return {};
}

} // namespace fairway
