// Runs the manual's examples, a page at a time and in order, in a scratch folder.
//
// - A `console` block has commands after "$ ", each followed by all that it prints. "..." stands for any lines.
// - In any other block, a line that calls fairway is run, and what it prints is not looked at.
// - A command exits with 0 unless it ends with "# exits N", or with "|| [ $? -eq 1 ]", which allows 0 and 1.
// - A command that would open the window is given to `info` in its place, which opens the same things.

#include "base/embedded.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "docs/manual.hpp"
#include "image/image.hpp"
#include "support/authored_maps.hpp"
#include "support/program.hpp"

namespace fairway::test {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

struct Example {
    std::string command;
    std::optional<Words> output;
};

/// Splits as a shell does, up to a comment.
Words words_of(std::string_view command) {
    Words words;
    char quote = 0;
    bool in_word = false;
    for (const char letter : command) {
        if (quote == 0 && letter == '#' && !in_word) {
            break;
        }
        if (quote == 0 && letter == ' ') {
            in_word = false;
            continue;
        }
        if (!std::exchange(in_word, true)) {
            words.emplace_back();
        }
        if (quote == 0 ? letter == '"' || letter == '\'' : letter == quote) {
            quote = quote == 0 ? letter : '\0';
        } else {
            words.back() += letter;
        }
    }
    return words;
}

/// FOLDER/*.EXTENSION, and the two files that git gives a difftool.
Words expanded(const Words& words) {
    Words all;
    for (const std::string& word : words) {
        if (const fs::path pattern = word; pattern.stem() == "*") {
            for (const fs::directory_entry& entry : fs::directory_iterator(pattern.parent_path())) {
                if (entry.path().extension() == pattern.extension()) {
                    all.push_back(entry.path().generic_string());
                }
            }
        } else if (word == "$LOCAL" || word == "$REMOTE") {
            all.emplace_back("my-map.w3x");
        } else {
            all.push_back(word);
        }
    }
    return all;
}

bool is_fairway(const std::string& word) {
    return word == "fairway" || word.ends_with("/release/fairway");
}

bool calls_a_subcommand(const std::string& line) {
    return std::ranges::any_of(subcommands(), [&](const std::string& name) {
        return line.find("fairway " + name + " ") != std::string::npos;
    });
}

/// The line itself, or the command that it hands to another program as one quoted word.
std::optional<std::string> command_in(const std::string& line) {
    const Words words = words_of(line);
    if (!words.empty() && is_fairway(words.front())) {
        return line;
    }
    const auto quoted =
        std::ranges::find_if(words, [](const std::string& word) { return word.starts_with("fairway "); });
    return quoted == words.end() ? std::nullopt : std::optional(*quoted);
}

std::vector<Example> examples_in(const Block& block) {
    std::vector<Example> examples;
    const bool is_shell = block.language == "sh" || block.language.empty();
    for (const std::string& line : block.lines) {
        if (block.language == "console" && line.starts_with("$ ")) {
            examples.push_back({line.substr(2), Words{}});
        } else if (block.language == "console" && !examples.empty()) {
            examples.back().output->push_back(line);
        } else if (const std::optional<std::string> command = is_shell ? command_in(line) : std::nullopt) {
            examples.push_back({*command, std::nullopt});
        } else {
            EXPECT_FALSE(calls_a_subcommand(line)) << "This test does not know how to run: " << line;
        }
    }
    return examples;
}

bool matches(std::span<const std::string> shown, std::span<const std::string_view> printed) {
    if (shown.empty()) {
        return printed.empty();
    }
    if (trimmed(shown.front()) == "...") {
        return matches(shown.subspan(1), printed) || (!printed.empty() && matches(shown, printed.subspan(1)));
    }
    return !printed.empty() && shown.front() == printed.front() && matches(shown.subspan(1), printed.subspan(1));
}

Printed carry_out(Words words) {
    if (words.size() == 2 && words.front() == "cat") {
        return {0, contents_of(words.back()), ""};
    }
    if (!is_fairway(words.front())) {
        throw std::runtime_error("This test does not know how to run " + words.front());
    }
    words.erase(words.begin());
    if (words.empty()) {
        words = {"sample:harbour"};
    }
    const bool is_about_itself = words.front() == "--help" || words.front() == "--version" || words.front() == "help";
    if (!is_about_itself && std::ranges::count(subcommands(), words.front()) == 0) {
        words.insert(words.begin(), "info");
    }
    return run_program(expanded(words));
}

/// Works in a folder that holds the files which the manual takes for the reader's own.
class ManualExamples : public testing::Test {
protected:
    void SetUp() override {
        Files harbour;
        for (const EmbeddedFile& file : embedded::harbour()) {
            harbour.emplace(file.name, as_text(file.bytes));
        }
        const std::string archive = contents_of(folder.write_archive("my-map.w3x", harbour));
        for (const char* name : {"old.w3x", "new.w3x", "base/my-map.w3x"}) {
            folder.write(name, archive);
        }
        folder.write("my-wall.tga", tga_of({"RRR", "BBB"}));
        fs::current_path(folder / "");
    }

    void TearDown() override {
        fs::current_path(before_);
        RecordProperty("commands", commands_);
    }

    /// `either_answer` is for where no exit code can be shown.
    void expect_to_work(const Example& example, bool either_answer = false) {
        SCOPED_TRACE(example.command);
        Words words = words_of(example.command);
        if (const auto otherwise = std::ranges::find(words, "||"); otherwise != words.end()) {
            ASSERT_EQ(Words(otherwise, words.end()), words_of("|| [ $? -eq 1 ]"));
            words.erase(otherwise, words.end());
            either_answer = true;
        }
        std::string redirection;
        if (words.size() > 2 && words[words.size() - 2] == ">") {
            redirection = words.back();
            words.resize(words.size() - 2);
        }
        commands_ += is_fairway(words.front()) ? 1 : 0;
        Printed printed = carry_out(words);
        if (!redirection.empty()) {
            folder.write(redirection, std::exchange(printed.out, {}));
        }

        constexpr std::string_view mark = "# exits ";
        const std::size_t at = example.command.find(mark);
        const int code = at == std::string::npos ? 0 : example.command.at(at + mark.size()) - '0';
        const std::string text = printed.errors + printed.out;
        EXPECT_TRUE(printed.code == code || (either_answer && printed.code == 1))
            << "It exits " << printed.code << ":\n"
            << text;
        if (example.output) {
            std::vector<std::string_view> lines = lines_of(text);
            lines.pop_back(); // What follows the last line's end.
            EXPECT_TRUE(matches(*example.output, lines)) << "It prints:\n" << text;
        }
    }

    int commands() const { return commands_; }

    ScratchFolder folder;

private:
    fs::path before_ = fs::current_path();
    int commands_ = 0;
};

class PageExamples : public ManualExamples, public testing::WithParamInterface<std::string> {};

std::vector<std::string> pages_with_examples() {
    std::vector<std::string> names = page_names();
    std::erase_if(names, [](const std::string& name) {
        return std::ranges::none_of(read_page(source_path(name)).blocks, [](const Block& block) {
            return joined(block.lines, " ").find("fairway") != std::string::npos;
        });
    });
    return names;
}

TEST_P(PageExamples, DoWhatThePageSays) {
    for (const Block& block : read_page(source_path(GetParam())).blocks) {
        const std::string text = joined(block.lines, "\n") + "\n";
        if (!block.file.empty()) {
            folder.write(block.file, text);
        }
        EXPECT_FALSE(block.file.empty() && text.find(R"("fairway":)") != std::string::npos)
            << "No command can run a scenario that has no name:\n"
            << text;
        for (const Example& example : examples_in(block)) {
            expect_to_work(example);
        }
    }
    if (GetParam().starts_with("docs/guide/")) {
        EXPECT_GT(commands(), 0);
    }
}

INSTANTIATE_TEST_SUITE_P(Manual, PageExamples, testing::ValuesIn(pages_with_examples()),
                         [](const testing::TestParamInfo<std::string>& page) {
                             std::string name = page.param.substr(0, page.param.rfind('.'));
                             std::ranges::replace_if(
                                 name, [](char letter) { return letter == '/' || letter == '-'; }, '_');
                             return name;
                         });

TEST_F(ManualExamples, OfTheManPageWork) {
    constexpr std::string_view display = ".Dl ";
    for (const std::string& line : man_page()) {
        if (line.starts_with(display)) {
            expect_to_work({line.substr(display.size()), std::nullopt}, true);
        } else {
            EXPECT_FALSE(calls_a_subcommand(line)) << "This test does not know how to run: " << line;
        }
    }
    EXPECT_GT(commands(), 0);
}

TEST_F(ManualExamples, ThatEndEachHelpWork) {
    for (const char* name : {"before.png", "after.png"}) {
        must(write_file(name, encode_png(Image::blank(2, 2))));
    }
    constexpr std::string_view lead = "Example: ";
    ASSERT_FALSE(subcommands().empty());
    for (const std::string& subcommand : subcommands()) {
        const std::string help = run_program({subcommand, "--help"}).out;
        ASSERT_TRUE(mentions(help, fmt::format("{}fairway {} ", lead, subcommand)));
        expect_to_work({std::string(trimmed(help.substr(help.find(lead) + lead.size()))), std::nullopt}, true);
    }
}

} // namespace
} // namespace fairway::test
