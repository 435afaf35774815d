#pragma once

#include <algorithm>
#include <bit>
#include <memory>
#include <vector>

namespace fairway {

/// A copy-on-write list. A copy shares its pages of items with the original, and gets a page of its own only when it
/// changes an item on one.
template <typename T>
class SharedList {
public:
    class Iterator {
    public:
        using value_type = T;
        using difference_type = std::ptrdiff_t;

        Iterator() = default;
        Iterator(const SharedList& list, std::size_t index) : list_(&list), index_(index) {}

        bool operator==(const Iterator&) const = default;
        const T& operator*() const { return (*list_)[index_]; }
        Iterator& operator++() {
            ++index_;
            return *this;
        }
        Iterator operator++(int) { return {*list_, index_++}; }
        std::size_t index() const { return index_; }

    private:
        const SharedList* list_ = nullptr;
        std::size_t index_ = 0;
    };

    SharedList() = default;
    SharedList(std::vector<T> items) {
        for (T& item : items) {
            push_back(std::move(item));
        }
    }

    std::size_t size() const { return size_; }
    Iterator begin() const { return {*this, 0}; }
    Iterator end() const { return {*this, size_}; }
    const T& operator[](std::size_t index) const { return (*pages_[index / page_items])[index % page_items]; }

    /// The item at `index`, for changing.
    T& edit(std::size_t index) {
        std::shared_ptr<Page>& page = pages_[index / page_items];
        if (page.use_count() > 1) {
            page = std::make_shared<Page>(*page);
        }
        return (*page)[index % page_items];
    }

    void push_back(T item) {
        if (size_ % page_items == 0) {
            pages_.push_back(std::make_shared<Page>(page_items));
        }
        edit(size_++) = std::move(item);
    }

    void resize(std::size_t size) {
        size_ = std::min(size_, size);
        pages_.resize((size_ + page_items - 1) / page_items);
        while (size_ < size) {
            push_back({});
        }
    }

    /// In rising order, the indexes at which the two lists differ, and those that only one of them has. Pages that the
    /// two share are not read.
    std::vector<std::size_t> differences(const SharedList& other) const {
        std::vector<std::size_t> indexes;
        const auto [shorter, longer] = std::minmax(size_, other.size_);
        for (std::size_t first = 0; first < shorter; first += page_items) {
            const bool is_shared = pages_[first / page_items] == other.pages_[first / page_items];
            for (std::size_t index = first; !is_shared && index < std::min(first + page_items, shorter); ++index) {
                if ((*this)[index] != other[index]) {
                    indexes.push_back(index);
                }
            }
        }
        for (std::size_t index = shorter; index < longer; ++index) {
            indexes.push_back(index);
        }
        return indexes;
    }

private:
    static constexpr std::size_t page_bytes = 16'384;
    static constexpr std::size_t page_items = std::bit_floor(page_bytes / sizeof(T));
    using Page = std::vector<T>;

    std::vector<std::shared_ptr<Page>> pages_;
    std::size_t size_ = 0;
};

} // namespace fairway
