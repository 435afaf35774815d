#include "base/files.hpp"
#include "fuzz/target.hpp"
#include "support/checking.hpp"

namespace fairway::fuzz {
namespace {

namespace fs = std::filesystem;

class Fuzzing : public testing::TestWithParam<const Target*> {};

// A seed that is refused would leave the fuzzer at the parser's door.
TEST_P(Fuzzing, EverySeedIsSound) {
    const std::vector<std::string> seeds = GetParam()->seeds();
    ASSERT_FALSE(seeds.empty());
    for (std::size_t index = 0; index < seeds.size(); ++index) {
        EXPECT_EQ(test::error_of(GetParam()->exercise(seeds[index])), "no error") << "seed " << index + 1;
    }
}

INSTANTIATE_TEST_SUITE_P(Targets, Fuzzing, testing::ValuesIn(targets),
                         [](const auto& tested) { return std::string(tested.param->name); });

TEST(FuzzingFindings, NoneComesBack) {
    int replayed = 0;
    for (const fs::directory_entry& folder : fs::directory_iterator(FAIRWAY_REGRESSIONS)) {
        const Target& target = target_named(folder.path().filename().string());
        for (const fs::directory_entry& file : fs::directory_iterator(folder)) {
            EXPECT_NO_THROW(target.exercise(as_text(test::must(read_file(file))))) << file;
            ++replayed;
        }
    }
    EXPECT_GT(replayed, 0);
}

} // namespace
} // namespace fairway::fuzz
