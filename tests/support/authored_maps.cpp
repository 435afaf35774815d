#include "support/authored_maps.hpp"

namespace fairway::test {

using authoring::ByteWriter;

std::string object_data(const std::vector<NewType>& types) {
    ByteWriter out;
    out.i32(2);
    for (const bool is_new : {false, true}) {
        out.i32(static_cast<int>(
            std::ranges::count_if(types, [&](const NewType& type) { return type.id.empty() != is_new; })));
        for (const NewType& type : types) {
            if (type.id.empty() != is_new) {
                out.raw(type.base).raw(is_new ? type.id : std::string(4, 0)).i32(static_cast<int>(type.fields.size()));
                for (const auto& [field, value] : type.fields) {
                    out.raw(field).i32(3).text(value).i32(0);
                }
            }
        }
    }
    return out.bytes();
}

authoring::MapDesign design_of(const Rows& rows) {
    const FlagGrid flags = drawn_map(rows)->terrain;
    const GridSize size = flags.size();
    authoring::MapDesign design{.name = "Test",
                                .corners = CellTable<authoring::Corner>({size.width / 4 + 1, size.height / 4 + 1}),
                                .pathing = CellTable<std::uint8_t>(size)};
    std::ranges::transform(flags.values(), design.pathing.values().begin(), &Channels::bits);
    return design;
}

std::string tga_of(const Rows& rows, TgaForm form, unsigned level) {
    const GridSize size{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    ByteWriter out;
    out.u16(0)
        .u8(form.run_length ? 10 : 2)
        .raw(std::string(9, 0))
        .u16(size.width)
        .u16(size.height)
        .u8(form.with_alpha ? 32 : 24)
        .u8(form.descriptor);
    for (const auto [x, y] : size.rect()) {
        const char letter = rows[(form.descriptor & 0x20U) != 0 ? y : size.height - 1 - y]
                                [(form.descriptor & 0x10U) != 0 ? size.width - 1 - x : x];
        out.raw(form.run_length ? "\x80" : "");
        for (const char channel : {'B', 'G', 'R'}) {
            out.u8(letter == channel ? level : 0);
        }
        out.raw(std::string(form.with_alpha ? 1 : 0, 0));
    }
    return out.bytes();
}

Rows with(Rows rows, const CellRect& area, char letter) {
    for (const Cell cell : area) {
        rows.at(rows.size() - 1 - cell.y).at(cell.x) = letter;
    }
    return rows;
}

} // namespace fairway::test
