#pragma once

#include <array>
#include <stop_token>
#include <vector>

#include "group/words/word.h"

namespace rubik::group {

struct Spelling {
  Points points;
  Word word;
};

/// A short word for each coset of a stabiliser chain, after Minkwitz: words are sifted through the
/// table, each displacing any longer one that it meets, and the entries' products are sifted in
/// turn. Lengths count factors.
class WordTable {
 public:
  /// `short_words` start with the generators.
  WordTable(const Alphabet& alphabet, std::span<const Spelling> short_words);

  /// False if it was stopped, or the words grew out of all reason.
  bool fill(const std::stop_token& stop);

  /// Both need a full table and an element of the group. The length is before any factors cancel,
  /// and is only counted up to `enough`.
  std::size_t length_for(Points element, std::size_t enough) const;
  Word word_for(Points element) const;

 private:
  struct Entry {
    Spelling spelling;
    Points inverse{};
    /// Its products have yet to be sifted.
    bool is_new = true;

    bool is_known() const { return !spelling.word.empty(); }
  };
  struct Level {
    Point base = 0;
    /// Without the base point.
    std::vector<Point> orbit;
    /// By the point to which they take the base point.
    std::array<Entry, kPointCount> entries;
    /// Only a word shorter than this can improve this level or a later one.
    std::size_t useful_below = 0;
  };

  void sift(const Spelling& first, const Spelling& second = {kFixedPoints},
            const Spelling& third = {kFixedPoints});
  void keep(Level& level, const Points& points, const Word& word);
  void update_limits();
  /// Whether any entry was new.
  bool sift_new_products(const std::stop_token& stop);
  void sift_all_products(const std::stop_token& stop);

  const Alphabet& alphabet_;
  std::span<const Spelling> short_words_;
  /// Words of one factor, each with its inverse.
  std::vector<std::pair<Spelling, Spelling>> conjugators_;
  std::vector<Level> levels_;
  std::size_t missing_ = 0;
  /// No longer word is kept, even for an empty entry, or lengths would double at each level.
  std::size_t limit_ = 0;
  Word scratch_;
};

}  // namespace rubik::group
