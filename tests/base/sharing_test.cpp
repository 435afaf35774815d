#include "base/cache.hpp"
#include "base/shared_list.hpp"
#include "base/shared_table.hpp"
#include "support/checking.hpp"
#include "support/property.hpp"

#include <utility>

namespace fairway::test {
namespace {

TEST(SharedTable, ACopyChangesAloneAndKnowsWhereItDiffers) {
    for_all(60, [] {
        const GridSize size{pick(1, 80), pick(1, 80)};
        const SharedTable<int> original(size, 7);
        SharedTable<int> copy = original;
        for (int count = pick(0, 5); count > 0; --count) {
            copy[pick_cell(size.rect())] = pick(7, 8);
        }
        const std::vector<CellRect> blocks = copy.differences(original);
        for (const Cell cell : size.rect()) {
            const auto holding =
                std::ranges::count_if(blocks, [&](const CellRect& block) { return block.contains(cell); });
            require(original[cell] == 7, "the original is as it was");
            require(std::as_const(copy)[cell] == 7 ? holding <= 1 : holding == 1, "a changed cell is in one block");
        }
        require(blocks.empty() == (copy.values() == original.values()), "equal tables have no blocks");
    });
}

TEST(SharedList, ACopyChangesAloneAndSharesItsOtherPages) {
    SharedList<int> original;
    original.resize(10'000);
    SharedList<int> copy = original;
    copy.edit(5) = 2;
    copy.push_back(3);
    EXPECT_EQ(original[5], 0);
    EXPECT_EQ(original.size(), 10'000U);
    EXPECT_EQ(copy.differences(original), (std::vector<std::size_t>{5, 10'000}));
    EXPECT_EQ(&copy[5000], &original[5000]);
}

struct Weighed {
    std::size_t weight = 0;

    std::size_t bytes() const { return weight; }
};

class CacheOfTen : public testing::Test {
protected:
    /// Whether the value had to be made.
    bool makes(std::uint32_t variant, std::size_t bytes) {
        bool made = false;
        const auto value = cache.get<Weighed>({this, variant}, [&] {
            made = true;
            return std::make_shared<const Weighed>(Weighed{bytes});
        });
        EXPECT_EQ(value->weight, bytes);
        EXPECT_LE(cache.bytes(), 10U);
        return made;
    }

    Cache cache{10};
};

TEST_F(CacheOfTen, DropsWhatWasUsedLongestAgo) {
    EXPECT_TRUE(makes(1, 4) && makes(2, 4));
    EXPECT_FALSE(makes(1, 4));
    EXPECT_TRUE(makes(3, 4));
    EXPECT_FALSE(makes(1, 4));
    EXPECT_TRUE(makes(2, 4));
}

TEST_F(CacheOfTen, GivesButDoesNotKeepAValueThatIsLargerThanItself) {
    EXPECT_TRUE(makes(1, 11));
    EXPECT_TRUE(makes(1, 11));
}

TEST_F(CacheOfTen, ForgetsTheValuesOfOneOwner) {
    EXPECT_TRUE(makes(1, 4));
    cache.forget(&cache);
    EXPECT_EQ(cache.bytes(), 4U);
    cache.forget(this);
    EXPECT_EQ(cache.bytes(), 0U);
    EXPECT_EQ(cache.latest<Weighed>(1), nullptr);
}

} // namespace
} // namespace fairway::test
