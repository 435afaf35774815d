#pragma once

#include "warcraft/formats/file_source.hpp"

namespace fairway::warcraft {

/// The files of an MPQ archive. They are opened by name, never by listing, so protected maps work too.
FileSource archive_source(std::filesystem::path path);

/// Whether the file starts like a map but ends before its archive does, as a broken-off download would. Protected
/// maps lie in their headers, so ask this only to explain a failure.
bool archive_is_cut_short(const std::filesystem::path& path);

} // namespace fairway::warcraft
