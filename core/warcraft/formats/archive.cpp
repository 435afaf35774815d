#include "warcraft/formats/archive.hpp"

#include "base/limits.hpp"
#include "warcraft/formats/archive_header.hpp"
#include "warcraft/formats/batch.hpp"

#include <StormLib.h>

#include <algorithm>
#include <memory>
#include <mutex>
#include <utility>

namespace fairway::warcraft {
namespace {

template <auto Close>
using Handle = std::unique_ptr<void, decltype([](HANDLE handle) { Close(handle); })>;

constexpr DWORD open_flags = MPQ_OPEN_READ_ONLY | MPQ_OPEN_NO_LISTFILE | MPQ_OPEN_NO_ATTRIBUTES | MPQ_OPEN_FORCE_MPQ_V1;

/// Nothing if the archive has no such file. `claimed_bytes` sums the sizes tried: a failure takes time too.
std::optional<Result<Bytes>> unpack(HANDLE archive, std::string name, std::size_t& claimed_bytes) {
    std::ranges::replace(name, '/', '\\');
    HANDLE opened = nullptr;
    if (!SFileOpenFileEx(archive, name.c_str(), SFILE_OPEN_FROM_MPQ, &opened)) {
        return SFileHasFile(archive, name.c_str()) ? std::optional<Result<Bytes>>(fail("cannot be unpacked"))
                                                   : std::nullopt;
    }
    const Handle<SFileCloseFile> file(opened);
    const DWORD size = SFileGetFileSize(opened, nullptr);
    if (size > limits::file_bytes) {
        return fail("unpacks to more than the limit of {} MiB", limits::file_bytes >> 20U);
    }
    if (std::exchange(claimed_bytes, claimed_bytes + size) > limits::batch_bytes) {
        return fail("comes after more than the limit of {} MiB of other files", limits::batch_bytes >> 20U);
    }
    Bytes bytes(size);
    DWORD unpacked = 0;
    if (size > 0 && (!SFileReadFile(opened, bytes.data(), size, &unpacked, nullptr) || unpacked != size)) {
        return fail("cannot be unpacked");
    }
    return bytes;
}

} // namespace

FileSource archive_source(std::filesystem::path path) {
    return [path = std::move(path)](std::span<const std::string> names) -> Result<FoundFiles> {
        if (const Result<void> sound = check_archive_header(path); !sound) {
            return fail(sound.error());
        }
        static std::mutex storm_mutex; // StormLib keeps its last error in one global.
        const std::scoped_lock lock(storm_mutex);

        HANDLE opened = nullptr;
        // StormLib reads a prefix such as "http:" as the name of a stream provider; an absolute path has none.
        if (!SFileOpenArchive(std::filesystem::absolute(path).string().c_str(), 0, open_flags, &opened)) {
            return fail("the archive is damaged, or protected in a way that fairway cannot read");
        }
        const Handle<SFileCloseArchive> archive(opened);
        std::size_t claimed_bytes = 0;
        return read_batch(names, [&](const std::string& name) { return unpack(opened, name, claimed_bytes); });
    };
}

} // namespace fairway::warcraft
