// Takes the place of the core's built-in facts at link time. Reading all 1,800 types for each map would take most of a
// fuzzer's time, so these are only the ones that the seeds use.

#include "base/embedded.hpp"
#include "base/text.hpp"
#include "fuzz/cove.hpp"

namespace fairway::embedded {

EmbeddedFiles whole_stock();

namespace {

std::string types_in_use() {
    std::string seeds = fuzz::packed(fuzz::cove()) + "Asb1 AEbl Ahrp Awrp Sch5 LSha Misc nmys hhou";
    for (const EmbeddedFile& file : scenarios()) {
        seeds += as_text(file.bytes);
    }
    std::string kept;
    for (const std::string_view line : lines_of(as_text(embedded_file(whole_stock(), "types.tsv")))) {
        if (line.starts_with('[') || seeds.find(line.substr(0, 4)) != std::string::npos) {
            kept.append(line).append("\n");
        }
    }
    return kept;
}

std::string footprints_of(std::string_view types) {
    std::string kept;
    bool is_used = false;
    for (const std::string_view line : lines_of(as_text(embedded_file(whole_stock(), "footprints.txt")))) {
        if (const std::size_t space = line.find(' '); space != std::string_view::npos) {
            is_used = contains_ignoring_case(types, line.substr(0, space));
        }
        if (is_used) {
            kept.append(line).append("\n");
        }
    }
    return kept;
}

} // namespace

EmbeddedFiles stock() {
    static const std::string types = types_in_use();
    static const std::string footprints = footprints_of(types);
    static const std::array files{EmbeddedFile{"types.tsv", as_bytes(types)},
                                  EmbeddedFile{"footprints.txt", as_bytes(footprints)}};
    return files;
}

} // namespace fairway::embedded
