#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>

#include "platform/memory.h"
#include "solver/finder/tracker.h"

namespace rubik::solver::finder {

/// A Bloom filter whose three bits for a hash lie in one word, so that a look-up is one read. It
/// never denies a member. With 12 bits for each it admits about 1 stranger in 70; with 4, 1 in 6.
class Filter {
 public:
  /// Fewer than 2^32. Throws std::bad_alloc.
  explicit Filter(std::size_t words)
      : words_(reinterpret_cast<std::uint64_t*>(platform::allocate_pages(8 * words)), {words}) {}

  std::size_t size() const { return words_.get_deleter().words; }
  std::span<std::byte> bytes() { return std::as_writable_bytes(std::span{words_.get(), size()}); }

  /// For an inner loop, which can keep it in registers.
  struct View {
    std::uint64_t* words;
    std::size_t size;

    std::uint64_t* word_of(Hash hash) const { return words + ((hash >> 32U) * size >> 32U); }
  };
  View view() const { return {words_.get(), size()}; }

  static constexpr std::uint64_t bits_of(Hash hash) {
    constexpr std::uint64_t kOne = 1;
    return kOne << hash % 64 | kOne << (hash >> 6U) % 64 | kOne << (hash >> 12U) % 64;
  }
  static bool admits(std::uint64_t word, Hash hash) {
    return (word >> hash % 64 & word >> (hash >> 6U) % 64 & word >> (hash >> 12U) % 64 & 1U) != 0;
  }
  bool admits(Hash hash) const { return admits(*view().word_of(hash), hash); }

 private:
  struct Release {
    std::size_t words;
    void operator()(std::uint64_t* memory) const {
      platform::release_pages(reinterpret_cast<std::byte*>(memory), 8 * words);
    }
  };

  std::unique_ptr<std::uint64_t, Release> words_;
};

/// Adds hashes to a filter, each a little after it is given, when its word has been fetched.
class FilterWriter {
 public:
  /// `is_shared` if other threads are adding too.
  FilterWriter(Filter& filter, bool is_shared) : filter_(filter.view()), is_shared_(is_shared) {}
  ~FilterWriter() { flush(); }
  FilterWriter(const FilterWriter&) = delete;
  FilterWriter& operator=(const FilterWriter&) = delete;

  void add(Hash hash) { add_some(&hash, 1); }
  void add_some(const Hash* hashes, LetterSet which) {
    const Filter::View filter = filter_;
    Hash* end = &waiting_[count_];
    while (which != 0) {
      const Hash hash = *end++ = hashes[take_lowest(which)];
      __builtin_prefetch(filter.word_of(hash), 1, 2);
    }
    count_ = static_cast<std::size_t>(end - waiting_.data());
    if (count_ >= kBatch) flush();
  }

 private:
  static constexpr std::size_t kBatch = 128;

  void flush() {
    const Filter::View filter = filter_;
    for (const Hash hash : std::span{waiting_}.first(std::exchange(count_, 0))) {
      std::uint64_t& word = *filter.word_of(hash);
      if (is_shared_) {
        std::atomic_ref{word}.fetch_or(Filter::bits_of(hash), std::memory_order_relaxed);
      } else {
        word |= Filter::bits_of(hash);
      }
    }
  }

  Filter::View filter_;
  bool is_shared_;
  std::size_t count_ = 0;
  std::array<Hash, kBatch + kMostLetters> waiting_{};
};

}  // namespace rubik::solver::finder
