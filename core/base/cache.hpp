#pragma once

#include <cstdint>
#include <list>
#include <memory>
#include <mutex>
#include <typeindex>

namespace fairway {

/// Keeps values that can be made again, within a limit on their memory. The one that was used longest ago goes first.
/// A value is known by its type, its owner and a number that tells an owner's values of one type apart. Safe to share
/// between threads.
class Cache {
public:
    struct Key {
        const void* owner = nullptr;
        std::uint32_t variant = 0;
    };

    explicit Cache(std::size_t most_bytes) : most_bytes_(most_bytes) {}

    /// Calls `make` unless the value is kept. `T::bytes` gives its memory. No lock is held meanwhile, so `make` may use
    /// the cache too.
    template <typename T, typename Make>
    std::shared_ptr<const T> get(Key key, const Make& make) {
        if (const Value kept = find(typeid(T), key)) {
            return std::static_pointer_cast<const T>(kept);
        }
        const std::shared_ptr<const T> made = make();
        return std::static_pointer_cast<const T>(add({typeid(T), key, made, made->bytes()}));
    }

    /// The most recently used value of this type and variant, whoever owns it. It is null if none is kept.
    template <typename T>
    std::shared_ptr<const T> latest(std::uint32_t variant) {
        return std::static_pointer_cast<const T>(find(typeid(T), {.variant = variant}));
    }

    /// Drops the values of `owner`, which must call this before its address can be another's.
    void forget(const void* owner);

    std::size_t bytes() const;

private:
    using Value = std::shared_ptr<const void>;

    struct Entry {
        std::type_index type;
        Key key;
        Value value;
        std::size_t bytes = 0;
    };

    Value find(std::type_index type, Key key);
    Value add(Entry entry);
    /// Moves the entry to the front. A key without an owner matches any. The mutex must be held.
    Value use(std::type_index type, Key key);

    std::size_t most_bytes_;
    mutable std::mutex mutex_;
    std::list<Entry> entries_; ///< Most recently used first.
    std::size_t bytes_ = 0;
};

} // namespace fairway
