#include "warcraft/formats/w3i.hpp"

namespace fairway::warcraft {

Result<InfoFile> parse_w3i(ByteView bytes) {
    ByteReader reader(bytes);
    InfoFile file{.version = reader.i32()};
    reader.skip(file.version >= 18 ? 8 : 0);  // Save count and editor build.
    reader.skip(file.version >= 27 ? 16 : 0); // Game version.
    file.name = reader.text();
    file.author = reader.text();
    return reader.finish(std::move(file));
}

} // namespace fairway::warcraft
