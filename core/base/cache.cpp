#include "base/cache.hpp"

#include <algorithm>

namespace fairway {

// A value may itself own values, and forget them as it dies. Dropped entries are therefore moved to a list that is
// declared before the lock, and so is destroyed after the mutex has been released.

void Cache::forget(const void* owner) {
    std::list<Entry> dropped;
    const std::scoped_lock lock(mutex_);
    for (auto next = entries_.begin(); next != entries_.end();) {
        if (const auto entry = next++; entry->key.owner == owner) {
            bytes_ -= entry->bytes;
            dropped.splice(dropped.end(), entries_, entry);
        }
    }
}

Cache::Value Cache::add(Entry entry) {
    std::list<Entry> dropped;
    const std::scoped_lock lock(mutex_);
    if (Value made_meanwhile = use(entry.type, entry.key)) {
        return made_meanwhile;
    }
    Value value = entry.value;
    bytes_ += entry.bytes;
    entries_.push_front(std::move(entry));
    while (bytes_ > most_bytes_) {
        bytes_ -= entries_.back().bytes;
        dropped.splice(dropped.end(), entries_, std::prev(entries_.end()));
    }
    return value;
}

std::size_t Cache::bytes() const {
    const std::scoped_lock lock(mutex_);
    return bytes_;
}

Cache::Value Cache::find(std::type_index type, Key key) {
    const std::scoped_lock lock(mutex_);
    return use(type, key);
}

Cache::Value Cache::use(std::type_index type, Key key) {
    const auto found = std::ranges::find_if(entries_, [&](const Entry& entry) {
        return (key.owner == nullptr || entry.key.owner == key.owner) && entry.key.variant == key.variant &&
               entry.type == type;
    });
    if (found == entries_.end()) {
        return nullptr;
    }
    entries_.splice(entries_.begin(), entries_, found);
    return found->value;
}

} // namespace fairway
