#include "base/files.hpp"

#include "base/system_files.hpp"

#include <array>
#include <istream>
#include <random>

namespace fairway {

namespace fs = std::filesystem;

Result<Bytes> read_file(const fs::path& path) {
    std::error_code unknown;
    if (fs::file_size(path, unknown) > limits::file_bytes && !unknown) {
        return fail("larger than the limit of {} MiB", limits::file_bytes >> 20U);
    }
    return read_file_start(path, limits::file_bytes);
}

Result<Bytes> read_file_start(const fs::path& path, std::size_t count) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) {
        return fail("{}", error == std::errc::not_supported ? "it is not a plain file" : error.message());
    }
    const Result<ReadAt> read = open_for_reading(path);
    if (!read) {
        return fail(read.error());
    }
    const std::size_t wanted = std::min<std::uintmax_t>(size, count);
    Bytes bytes = (*read)(0, wanted);
    if (bytes.size() < wanted) {
        return fail("it could not be read to its end; it may have been changed meanwhile");
    }
    return bytes;
}

Result<Bytes> read_stream(std::istream& stream) {
    Bytes bytes;
    std::array<char, std::size_t{1} << 16U> chunk{};
    while (stream.read(chunk.data(), chunk.size()).gcount() > 0) {
        bytes.insert(bytes.end(), chunk.begin(), chunk.begin() + stream.gcount());
        if (bytes.size() > limits::file_bytes) {
            return fail("larger than the limit of {} MiB", limits::file_bytes >> 20U);
        }
    }
    return bytes;
}

Result<void> write_file(const fs::path& path, ByteView bytes) {
    return write_file_in_parts(path, [bytes](const ByteSink& write) {
        write(bytes);
        return true;
    });
}

Result<void> write_file_in_parts(const fs::path& path, const ByteSource& produce) {
    std::error_code error;
    // A rename does not check the file that it replaces. Without these tests it would replace a device or a pipe with a
    // plain file, ignore a read-only mark, and replace a symbolic link instead of the link's target.
    const fs::file_status old = fs::status(path, error);
    if (exists(old) && !is_regular_file(old)) {
        return fail("{}: cannot write: it is not a plain file", path.string());
    }
    if (exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
        return fail("{}: cannot write: it is read-only", path.string());
    }
    const fs::path target = exists(old) && fs::is_symlink(path, error) ? fs::canonical(path, error) : path;
    const fs::path temporary = target.parent_path() / fmt::format(".fairway-{:08x}.tmp", std::random_device{}());

    error = create_complete_file(temporary, produce);
    std::error_code ignored; // Some disks have no permissions, and a failure may have left nothing to remove.
    if (!error) {
        if (exists(old)) {
            fs::permissions(temporary, old.permissions(), ignored);
        }
        fs::rename(temporary, target, error);
    }
    if (error) {
        fs::remove(temporary, ignored);
        return fail("{}: cannot write: {}", path.string(), error.message());
    }
    return {};
}

} // namespace fairway
