#include "base/files.hpp"

#include <cerrno>
#include <fstream>
#include <random>

namespace fairway {
namespace {

std::error_code last_error() {
    return {errno, std::generic_category()};
}

} // namespace

Result<Bytes> read_file(const std::filesystem::path& path) {
    std::error_code unknown;
    if (std::filesystem::file_size(path, unknown) > limits::file_bytes && !unknown) {
        return fail("larger than the limit of {} MiB", limits::file_bytes >> 20U);
    }
    return read_file_start(path, limits::file_bytes);
}

Result<Bytes> read_file_start(const std::filesystem::path& path, std::size_t count) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error) {
        return fail("{}", error.message());
    }
    Bytes bytes(std::min<std::uintmax_t>(size, count));
    std::ifstream stream(path, std::ios::binary);
    if (!stream || !stream.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes))) {
        return fail("{}", last_error().message());
    }
    return bytes;
}

Result<void> write_file(const std::filesystem::path& path, ByteView bytes) {
    std::error_code error;
    // A rename would replace a link, not the file behind it, and would swap a device or a pipe for a plain file.
    const std::filesystem::path target = std::filesystem::weakly_canonical(path, error);
    if (std::filesystem::exists(path, error) && !std::filesystem::is_regular_file(path, error)) {
        return fail("{}: cannot write: it is not a plain file", path.string());
    }
    std::filesystem::path temporary = target;
    temporary += fmt::format(".{:08x}.tmp", std::random_device{}());

    std::ofstream stream(temporary, std::ios::binary);
    stream << as_text(bytes);
    stream.close();
    if (stream) {
        std::filesystem::rename(temporary, target, error);
    } else {
        error = last_error();
    }
    if (error) {
        std::error_code ignored;
        std::filesystem::remove(temporary, ignored);
        return fail("{}: cannot write: {}", path.string(), error.message());
    }
    return {};
}

} // namespace fairway
