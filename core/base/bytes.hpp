#pragma once

#include "base/result.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace fairway {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;
/// Takes the next part of a file's contents.
using ByteSink = std::function<void(ByteView)>;
/// Gives a file's contents to a sink as they are made. It returns false if it has to give up.
using ByteSource = std::function<bool(const ByteSink&)>;

inline std::string_view as_text(ByteView bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline ByteView as_bytes(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

inline void append_bytes(Bytes& bytes, ByteView more) {
    bytes.insert(bytes.end(), more.begin(), more.end());
}

/// These write a little-endian number: at the end, and over the four bytes at `offset`.
void append_u32(Bytes& bytes, std::uint32_t number);
void overwrite_u32(Bytes& bytes, std::size_t offset, std::uint32_t number);

/// Reads little-endian values from untrusted bytes. After the first fault every read gives zero or nothing, so a
/// parser can read a whole record and ask `ok()` once.
class ByteReader {
public:
    explicit ByteReader(ByteView bytes) : bytes_(bytes) {}

    std::uint8_t u8();
    std::uint16_t u16();
    std::int32_t i32();
    float f32();
    /// Four characters in reading order.
    std::string id();
    /// Text that ends at a zero byte.
    std::string text();
    ByteView take(std::size_t count);
    void skip(std::size_t count) { take(count); }

    /// Reads the length of a list whose entries take at least `entry_bytes` each. A length that the rest of the file
    /// cannot hold is a fault, so the result is safe to use for an allocation or a loop.
    std::size_t count(std::size_t entry_bytes);
    /// Skips a counted list of fixed-size entries.
    void skip_list(std::size_t entry_bytes) { skip(count(entry_bytes) * entry_bytes); }

    /// Records a fault at the present offset, unless there is one already.
    void reject(std::string_view cause);

    bool ok() const { return !error_; }
    const Error& error() const { return *error_; }
    std::size_t offset() const { return offset_; }
    std::size_t remaining() const { return bytes_.size() - offset_; }

    /// `value` if all reads went well, or else the first fault.
    template <typename T>
    Result<T> finish(T value) const {
        return ok() ? Result<T>(std::move(value)) : fail(error());
    }

private:
    std::uint32_t unsigned_of(std::size_t width);

    ByteView bytes_;
    std::size_t offset_ = 0;
    std::optional<Error> error_;
};

} // namespace fairway
