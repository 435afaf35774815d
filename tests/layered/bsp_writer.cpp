#include "layered/bsp_writer.hpp"

#include "layered/formats/bsp_lumps.hpp"
#include "layered/formats/routing_lump.hpp"

#include <cstring>

namespace fairway::layered::test {
namespace {

template <typename... Numbers>
std::string record(Numbers... numbers) {
    std::string bytes;
    (bytes.append(reinterpret_cast<const char*>(&numbers), sizeof numbers), ...);
    return bytes;
}

std::string run_length_stream(std::string_view bytes) {
    constexpr std::size_t longest_run = 129;
    std::string stream;
    while (!bytes.empty()) {
        const std::string_view ahead = bytes.substr(0, longest_run);
        // Most of a table is zero, and memcmp skips that quickly even in a build without optimisation.
        const bool is_uniform = std::memcmp(ahead.data(), ahead.data() + 1, ahead.size() - 1) == 0;
        const std::size_t run = is_uniform ? ahead.size() : ahead.find_first_not_of(ahead.front());
        stream += {static_cast<char>(run == 1 ? 1 : 126 + run), bytes.front()};
        bytes.remove_prefix(run);
    }
    return stream + '\0';
}

} // namespace

std::string bsp_of(const TileBuilder& builder) {
    const std::shared_ptr<const Tile> tile = builder.compile();
    std::array<std::string, 17> lumps;
    const auto lump = [&](Lump which) -> std::string& { return lumps.at(static_cast<std::size_t>(which)); };

    std::uint16_t brushes = 0;
    std::uint16_t sides = 0;
    for (const Brush& brush : tile->shape.brushes) {
        lump(Lump::brushes) += record(int{sides}, static_cast<int>(brush.sides.size()), brush.contents);
        lump(Lump::leaf_brushes) += record(brushes++);
        for (const auto& [normal, distance] : brush.sides) {
            lump(Lump::planes) += record(normal.x, normal.y, normal.z, distance, 0);
            lump(Lump::brush_sides) += record(sides++, std::int16_t{-1});
        }
    }
    // Leaf 1 holds every brush, and is the root of the model that shows on all levels.
    lump(Lump::leaves) = std::string(24 + 20, '\0') + record(brushes, std::uint16_t{0});
    for (int model = 0; model < 259; ++model) {
        lump(Lump::models) += std::string(36, '\0') + record(model == all_levels ? -2 : -1, 0, 0);
    }
    lump(Lump::entities) = R"({ "classname" "worldspawn" })";
    for (const auto [x, y, z] : {tile->bounds.low, tile->bounds.high}) {
        lump(Lump::routing) += run_length_stream(record(x, y, z));
    }
    lump(Lump::routing) += run_length_stream(as_text(in_game_layout(tile->routing)));

    std::string header = "IBSP" + record(78);
    std::string body;
    for (const std::string& bytes : lumps) {
        header += record(static_cast<int>(8 + 8 * lumps.size() + body.size()), static_cast<int>(bytes.size()));
        body += bytes;
    }
    return header + body;
}

} // namespace fairway::layered::test
