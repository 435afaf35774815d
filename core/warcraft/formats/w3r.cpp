#include "warcraft/formats/w3r.hpp"

#include "warcraft/formats/counts.hpp"
#include "warcraft/limits.hpp"

namespace fairway::warcraft {

Result<std::vector<EditorRegion>> parse_w3r(ByteView bytes) {
    ByteReader reader(bytes);
    reader.skip(4);
    std::vector<EditorRegion> regions(count_within(reader, 30, limits::placements, "region"));
    for (EditorRegion& region : regions) {
        region.area = {{reader.f32(), reader.f32()}, {reader.f32(), reader.f32()}};
        region.name = reader.text();
        region.number = reader.i32();
        reader.skip(4); // Weather.
        reader.text();  // Sound.
        reader.skip(4); // Colour.
    }
    return reader.finish(std::move(regions));
}

} // namespace fairway::warcraft
