#pragma once

#include <filesystem>
#include <string>
#include <vector>

/// The manual as the tests read it: its pages in the source folder, and the program's own help.
namespace fairway::test {

struct Block {
    std::string language;
    /// The line above the block may end with a file's name in backquotes, and a colon. The block is then that file.
    std::string file;
    std::vector<std::string> lines;
};

struct Page {
    std::vector<std::string> prose; ///< The lines outside fenced blocks.
    std::vector<Block> blocks;
};

std::filesystem::path source_path(const std::string& relative);

/// The README and all Markdown under docs/, from the source folder.
std::vector<std::string> page_names();
Page read_page(const std::filesystem::path& path);

/// The lines of the man page, with its escaped hyphens made plain.
std::vector<std::string> man_page();

/// Those that `fairway --help` lists.
const std::vector<std::string>& subcommands();

} // namespace fairway::test
