#include "support/window_driver.hpp"

namespace fairway::test {
namespace {

/// Starts in the Save as card.
class Saving : public WindowTest {
protected:
    void SetUp() override {
        open(folder.write("empty.json", R"({"fairway": 1, "map": "sample:harbour"})"));
        shell.press({.key = 'S', .control = true, .shift = true});
        settle();
    }
};

TEST_F(Saving, AFolderIsMadeButOnlyAfterAsking) {
    type("checks/ferry");
    click("Save");
    EXPECT_TRUE(shows("There is no folder checks"));
    EXPECT_FALSE(std::filesystem::exists(folder / "checks"));
    click("Make the folder");
    EXPECT_TRUE(mentions(contents_of(folder / "checks/ferry.json"), "sample:harbour"));
}

TEST_F(Saving, ASecondEnterReplacesAFileButAHeldOneDoesNot) {
    const auto hold_enter = [this](int frames) {
        ImGui::GetIO().KeysDown[ImGuiKey_Enter] = true;
        for (int count = 0; count < frames; ++count) {
            frame();
        }
        ImGui::GetIO().KeysDown[ImGuiKey_Enter] = false;
        settle();
    };
    folder.write("old.json", "{}");
    type("old");
    hold_enter(30);
    EXPECT_TRUE(has_control("Replace"));
    EXPECT_EQ(contents_of(folder / "old.json"), "{}");
    hold_enter(1);
    EXPECT_TRUE(mentions(contents_of(folder / "old.json"), "sample:harbour"));
}

} // namespace
} // namespace fairway::test
