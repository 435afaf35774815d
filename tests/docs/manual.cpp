#include "docs/manual.hpp"

#include "base/text.hpp"
#include "support/files.hpp"
#include "support/program.hpp"

namespace fairway::test {
namespace {

namespace fs = std::filesystem;

std::string file_named_by(std::string_view line) {
    if (!line.ends_with("`:")) {
        return {};
    }
    line.remove_suffix(2);
    const std::string_view name = line.substr(line.rfind('`') + 1);
    return fs::path(name).has_extension() && name.find(' ') == std::string_view::npos ? std::string(name) : "";
}

} // namespace

fs::path source_path(const std::string& relative) {
    return fs::path(FAIRWAY_SOURCE) / relative;
}

std::vector<std::string> page_names() {
    std::vector<std::string> names{"README.md"};
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(source_path("docs"))) {
        if (entry.path().extension() == ".md") {
            names.push_back(entry.path().lexically_relative(FAIRWAY_SOURCE).generic_string());
        }
    }
    std::ranges::sort(names);
    return names;
}

Page read_page(const fs::path& path) {
    constexpr std::string_view fence = "```";
    const std::string text = contents_of(path);
    Page page;
    bool in_block = false;
    std::string_view above;
    for (const std::string_view line : lines_of(text)) {
        if (trimmed(line).starts_with(fence)) {
            in_block = !in_block;
            if (in_block) {
                page.blocks.push_back({std::string(trimmed(line).substr(fence.size())), file_named_by(above), {}});
                above = {};
            }
        } else if (in_block) {
            page.blocks.back().lines.emplace_back(line);
        } else if (!line.empty()) {
            page.prose.emplace_back(line);
            above = line;
        }
    }
    return page;
}

std::vector<std::string> man_page() {
    std::string text = contents_of(source_path("packaging/fairway.1"));
    for (std::size_t at = text.find("\\-"); at != std::string::npos; at = text.find("\\-", at)) {
        text.erase(at, 1);
    }
    const std::vector<std::string_view> lines = lines_of(text);
    return {lines.begin(), lines.end()};
}

const std::vector<std::string>& subcommands() {
    static const std::vector<std::string> listed = [] {
        const std::string help = run_program({"--help"}).out;
        const std::size_t start = help.find("Subcommands:");
        std::vector<std::string> names;
        for (const std::string_view line :
             lines_of(std::string_view(help).substr(start, help.find("\n\n", start) - start))) {
            if (line.find_first_not_of(' ') == 2) {
                names.emplace_back(split(trimmed(line), ' ').front());
            }
        }
        return names;
    }();
    return listed;
}

} // namespace fairway::test
