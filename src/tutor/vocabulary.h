// Translated names. Those of method.h stay English, since scripts read them in JSON.
#pragma once

#include <string>

#include "rubik/tutor/words.h"

namespace rubik::tutor {

struct SequenceWords {
  const char* name;
  const char* hold;
  const char* effect;
  const char* usual_name;

  /// "Fish (Sune)".
  std::string names() const;
};

SequenceWords translated_words(SequenceId id);

/// "green centre", for the centre that is on one side of `cube`.
std::string centre_on(const Cube& cube, Face side, const Wording& wording);
/// "white sticker", or "size 6 tile".
std::string sticker_name(Face centre, const Wording& wording);
/// A title, or what describe() gives, as a sentence.
std::string with_full_stop(std::string_view text);

}  // namespace rubik::tutor
