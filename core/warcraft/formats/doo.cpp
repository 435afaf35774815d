#include "warcraft/formats/doo.hpp"

#include "warcraft/formats/counts.hpp"
#include "warcraft/limits.hpp"

#include <numbers>

namespace fairway::warcraft {
namespace {

std::size_t count_records(ByteReader& reader) {
    constexpr std::size_t common_bytes = 36;
    return count_within(reader, common_bytes, limits::placements, "object");
}

Placement read_common(ByteReader& reader, const PlacementFile& file) {
    Placement record{.type = reader.id(), .number = static_cast<int>(file.records.size())};
    reader.skip(4); // Variation.
    record.at = {reader.f32(), reader.f32()};
    record.z = reader.f32();
    record.facing = reader.f32() * 180.0 / std::numbers::pi;
    reader.skip(file.has_skins ? 16 : 12); // Scale, which never scales a stamp, and the skin.
    return record;
}

void skip_item_drops(ByteReader& reader) {
    for (std::size_t sets = reader.count(4); sets > 0; --sets) {
        reader.skip_list(8);
    }
}

void read_doodads(ByteReader& reader, PlacementFile& file) {
    for (std::size_t left = count_records(reader); left > 0 && reader.ok(); --left) {
        Placement record = read_common(reader, file);
        reader.skip(file.version >= 7 ? 1 : 0); // Flags, which mean neither visible nor solid.
        record.dead = reader.u8() == 0;
        if (file.version >= 8) {
            reader.skip(4);
            skip_item_drops(reader);
        }
        record.number = reader.i32();
        file.records.push_back(std::move(record));
    }
    if (reader.remaining() >= 8) {
        reader.skip(4);
        file.special_doodads = reader.count(16);
        reader.skip(file.special_doodads * 16);
    }
}

void skip_random_choice(ByteReader& reader) {
    switch (reader.i32()) {
    case 0: reader.skip(4); break;
    case 1: reader.skip(8); break;
    case 2: reader.skip_list(8); break;
    default: break;
    }
}

// The fields go by the subversion: new editors also write version 8 with the old subversion 9.
void read_units(ByteReader& reader, PlacementFile& file) {
    for (std::size_t left = count_records(reader); left > 0 && reader.ok(); --left) {
        Placement record = read_common(reader, file);
        reader.skip(1);
        record.owner = reader.i32();
        reader.skip(file.subversion >= 11 ? 14 : 10); // Two unknown bytes, life, mana and the item table.
        skip_item_drops(reader);
        reader.skip(file.subversion >= 10 ? 24 : 12); // Gold, acquisition range, hero level and attributes.
        reader.skip_list(8);                          // Items.
        reader.skip_list(12);                         // Abilities.
        skip_random_choice(reader);
        if (file.subversion >= 9) {
            reader.skip(4); // Colour.
            record.gate_destination = reader.i32();
            record.number = reader.i32();
        }
        file.records.push_back(std::move(record));
    }
}

/// Skin ids came without a change of version, so read the file both ways and keep the one that leaves fewer bytes.
Result<PlacementFile> parse_either_way(ByteView bytes, void (*read_records)(ByteReader&, PlacementFile&)) {
    struct Attempt {
        ByteReader reader;
        PlacementFile file;
    };
    const auto attempt = [&](bool has_skins) {
        ByteReader reader(bytes);
        if (reader.id() != "W3do") {
            reader.reject("it does not start with W3do");
        }
        PlacementFile file{.version = reader.i32(), .subversion = reader.i32(), .has_skins = has_skins};
        read_records(reader, file);
        return Attempt{reader, std::move(file)};
    };
    const auto rank = [](const Attempt& tried) { return std::pair(!tried.reader.ok(), tried.reader.remaining()); };

    Attempt best = attempt(false);
    if (!best.reader.ok() || best.reader.remaining() > 0) {
        best = std::min(best, attempt(true), [&](const Attempt& a, const Attempt& b) { return rank(a) < rank(b); });
    }
    return best.reader.finish(std::move(best.file));
}

} // namespace

Result<PlacementFile> parse_doodads(ByteView bytes) {
    return parse_either_way(bytes, read_doodads);
}

Result<PlacementFile> parse_units(ByteView bytes) {
    return parse_either_way(bytes, read_units);
}

} // namespace fairway::warcraft
