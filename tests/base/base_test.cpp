#include "base/csv.hpp"
#include "base/escaping.hpp"
#include "base/files.hpp"
#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "support/files.hpp"

namespace fairway::test {
namespace {

TEST(ByteReader, GivesZerosAfterTheFirstFaultAndSaysWhereItWas) {
    ByteReader reader(as_bytes("\x01\x02\x03"));
    EXPECT_EQ(reader.u16(), 0x0201);
    EXPECT_EQ(reader.i32(), 0);
    EXPECT_EQ(reader.u8(), 0);
    EXPECT_EQ(reader.error().message, "cut short (at byte 2 of 3)");
}

TEST(ByteReader, RefusesACountThatTheFileCannotHold) {
    ByteReader reader(as_bytes("\xFF\xFF\xFF\x7Fmore"));
    EXPECT_EQ(reader.count(4), 0U);
    EXPECT_TRUE(mentions(reader.error().message, "claims 2147483647 entries"));
}

TEST(Text, NumbersAreDecimalAndFinite) {
    EXPECT_EQ(parse_number(" 010 "), 10);
    EXPECT_EQ(parse_number("+1.5e2"), 150);
    for (const char* bad : {"", "nan", "inf", "1e999", "12x", "+-1", "0x10"}) {
        EXPECT_EQ(parse_number(bad), std::nullopt) << bad;
    }
}

TEST(Text, GroupsThousands) {
    EXPECT_EQ(grouped(-1234567.4), "-1,234,567");
    EXPECT_EQ(grouped(-0.2), "0");
    EXPECT_EQ(counted(1, "cell"), "1 cell");
}

TEST(Escaping, UsersTextStaysText) {
    EXPECT_EQ(csv_field("=1+1"), "'=1+1");
    EXPECT_EQ(csv_field(R"(a,"b")"), R"("a,""b""")");
    EXPECT_EQ(xml_text("<a href=\"x\">&\x1B"), "&lt;a href=&quot;x&quot;&gt;&amp; ");
    EXPECT_EQ(Json("caf\xE9\n").text(), "\"caf\uFFFD\\n\"");
}

TEST(Escaping, OnlyLettersThatAreNoTextAreReplaced) {
    EXPECT_EQ(valid_utf8("~\u00A0\u2027\u202F\u2065\u206A\uFFFD海"), "~\u00A0\u2027\u202F\u2065\u206A\uFFFD海");
    for (const char* letter : {"\x7F", "\xC2\x80", "\xC2\x9F", "\xE2\x80\xA8", "\xEF\xBF\xBF", "\xFF"}) {
        EXPECT_EQ(valid_utf8(fmt::format("a{}b", letter)), "a\uFFFDb");
    }
}

TEST(JsonWriter, RoundsResultsAndKeepsShortListsOnOneLine) {
    Json json = Json::object({{"at", WorldPoint{1.23456, -0.0001}}, {"deck", std::optional<double>()}});
    EXPECT_EQ(json.text(), R"({"at": [1.235, 0], "deck": null})");
    EXPECT_EQ(json.set("deck", 2).one_per_line().text(), "{\n  \"at\": [1.235, 0],\n  \"deck\": 2\n}");
}

TEST(JsonWriter, AMemberThatIsAddedCanBeReplacedLikeAnyOther) {
    Json json = Json::object().add("a\"b", 1).add("c", 2);
    EXPECT_EQ(json.set("a\"b", 3).text(), R"({"a\"b": 3, "c": 2})");
}

TEST(Files, AFailedWriteNamesTheFileAndLeavesNothingBehind) {
    const ScratchFolder folder;
    EXPECT_TRUE(
        mentions(error_of(write_file(folder / "absent/out.txt", as_bytes("text"))), "absent/out.txt: cannot write"));
    EXPECT_TRUE(mentions(error_of(write_file(folder / "", as_bytes("text"))), "not a plain file"));
    EXPECT_TRUE(std::filesystem::is_empty(folder / ""));
}

TEST(Files, AWriteKeepsTheLinkAndThePermissionsThatWereThere) {
    namespace fs = std::filesystem;
    const ScratchFolder folder;
    const fs::path file = folder.write("private.json", "old");
    fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
    std::error_code refusal;
    fs::create_symlink(file, folder / "link.json", refusal);
    if (refusal == std::errc::function_not_supported) {
        GTEST_SKIP() << "This system has no symbolic links.";
    }
    must(write_file(folder / "link.json", as_bytes("new")));
    EXPECT_EQ(contents_of(file), "new");
    EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST(Files, AReadOnlyFileIsKept) {
    const ScratchFolder folder;
    const std::string file = folder.write("kept.json", "old");
    std::filesystem::permissions(file, std::filesystem::perms::owner_read);
    EXPECT_TRUE(mentions(error_of(write_file(file, as_bytes("new"))), "it is read-only"));
    EXPECT_EQ(contents_of(file), "old");
}

TEST(Files, TheLongestNameThatTheDiskTakesCanBeWritten) {
    const ScratchFolder folder;
    EXPECT_EQ(contents_of(folder.write(std::string(255, 'a'), "text")), "text");
}

std::string read_points(std::string_view text) {
    const Result<std::vector<CsvRow>> rows = read_csv(text, {.required = {"x", "y"}, .optional = {"name"}});
    std::string read = rows ? "" : rows.error().message;
    for (const CsvRow& row : rows.value_or(std::vector<CsvRow>{})) {
        read += row.number("x") ? fmt::format("{} {} {};", *row.number("x"), *row.number("y"), row.text("name"))
                                : error_of(row.number("x"));
    }
    return read;
}

TEST(Csv, ReadsTablesAsPeopleSaveThem) {
    for (const char* text :
         {"x,y,name\r1.5,\u22122,\"Port, north\"\r", "x,y,name\n1.5,-2,\"Port, north\"\n",
          "\xEF\xBB\xBFX;Y;Name\r\n1,5;-2;Port, north\r\n;;\r\n", "My ports\n\nname\ty\tx\nPort, north\t-2\t1.5",
          "\"x\", \"y\", name,\n\n 1.5 , -2, \"Port,\nnorth\",\nx,y,name,\n"}) {
        EXPECT_EQ(read_points(text), "1.5 -2 Port, north;") << text;
    }
    EXPECT_EQ(read_points("x,y,name\n1,2,\"The \"\"Rock\"\"\"\n3,4,5\" gun"), "1 2 The \"Rock\";3 4 5\" gun;");
}

TEST(Csv, TakesATitleWrittenAsWords) {
    const std::vector<CsvRow> rows = must(read_csv("From X,to-x\n1,2\nFROM X,To X", {.required = {"from_x", "to_x"}}));
    ASSERT_EQ(rows.size(), 1U);
    EXPECT_EQ(rows[0].text("from_x"), "1");
    EXPECT_EQ(rows[0].text("to_x"), "2");
}

TEST(Csv, AnOptionalColumnCannotBeMisspeltUnseen) {
    for (const char* title : {"nmae", "nam", "names", "nane", "ame"}) {
        EXPECT_TRUE(mentions(read_points(fmt::format("x,y,{}\n1,2,a", title)),
                             fmt::format(R"(line 1: the column "{}" looks like a misspelt "name")", title)));
    }
    EXPECT_EQ(read_points("x,y,note,\n1,2,a"), "1 2 ;");
    EXPECT_EQ(read_points("x,y,game,name\n1,2,a,b"), "1 2 b;");
    EXPECT_TRUE(mentions(read_points("x,y,name,Name\n1,2,a,b"), "two columns are called name"));
}

TEST(Csv, NamesTheCauseWhereATableIsAmbiguous) {
    EXPECT_TRUE(
        mentions(read_points("x,y\n\"1,024\",2"), "line 2: x is \"1,024\", where the comma could mark thousands"));
    EXPECT_TRUE(mentions(read_points("x;y\n1,024;2"), "line 2: x is \"1,024\", where the comma could mark thousands"));
    EXPECT_TRUE(mentions(read_points("x;y\n1.400;2"), "where the point could mark thousands"));
    EXPECT_EQ(read_points("x;y\n1400,125;0,125"), "1400.125 0.125 ;");
    EXPECT_TRUE(mentions(read_points("x,y\n1,5,2,5"), "line 2: 4 cells, but the header has 2"));
    EXPECT_TRUE(mentions(read_points("x,y\n\"1,2"), "line 2: a quote is never closed"));
    EXPECT_TRUE(mentions(read_points("1,2"), "expected a header row that names the columns x, y"));
}

} // namespace
} // namespace fairway::test
