#include <fmt/format.h>

#include "group/calculator/functions.h"
#include "rubik/group/calculator.h"

namespace rubik::group {

std::vector<HelpEntry> help_entries() {
  std::vector<HelpEntry> entries{
      {"turns", "F B U D L R E", tr("The six clockwise quarter turns, and the identity."), "F"},
      {"product", "g h", tr("A product acts from right to left: first h, then g."), "R U"},
      {"power", tr("g^n or g'"), tr("A power, of any size; g' is the inverse, g^-1."),
       "(R U)^1000000"},
      {"name", "X := g", tr("Gives a value a name."), "X := R^2 L^2"},
      {"commutator", "[g, h]", tr("The commutator g h g^-1 h^-1."), "[R, U]"},
      {"conjugate", "[g: h]", tr("The conjugate g h g^-1."), "[F: [R, U]]"},
      {"cycle", "(a b c)", tr("Sends the facet at a to b, b to c and c to a."), "(1 33)(6 17)"},
      {"centres", "48 49 50 51 52 53",
       tr("The centres of U, L, F, R, B and D, which slices, wide turns and rotations move."),
       "alg(\"M\")"},
      {"cube", "cube",
       tr("The position of the cube, as it is now held: its centres count as at home."),
       "order(cube)"},
      {"images", tr("g << start,count,step>>"), tr("Where each of these facets goes."),
       "F << 0,48,1>>"},
      {"equal", tr("g == h or g != h"), tr("Compares elements, matrices, groups or numbers."),
       "R U == U R"},
      {"group", "<g, h>", tr("The group that some elements generate."), "<R, U>"},
      {"words", "solve(g, <a, b>)",
       tr("Writes g in any generators, by the names that you gave them."),
       "solve((0 2), <(0 1), (0 1 2 3)>)"},
      {"in", "g in G", tr("Whether an element, or a whole group, lies in a group."),
       "D in <F, B, U, L, R>"},
      {"sum", tr("g + h or g - 2 h"), tr("Adds the elements' matrices."), "F - E"},
      {"numbers", "+ - * / ^ !", tr("Exact arithmetic on whole numbers."),
       "8! * 3^7 * 12! * 2^11 / 2"}};
  for (const Function& function : all_functions()) {
    entries.push_back({function.name, tr(function.usage), tr(function.meaning), function.example});
  }
  entries.push_back({"names", "names", tr("Lists the names that have values."), "names"});
  // Not translated: the example.
  entries.push_back(
      {"forget", "forget X", tr("Takes a name's value away."), "old := R; forget old"});
  // Not translated: the example.
  entries.push_back(
      {"help", tr("help or help order"), tr("Explains everything, or one topic."), "help order"});
  return entries;
}

std::string help_summary() {
  std::string text;
  for (const HelpEntry& entry : help_entries()) {
    text += fmt::format("{}{:33}{}", text.empty() ? "" : "\n", entry.usage, entry.meaning);
  }
  return text;
}

std::string help_on(std::string_view topic, SourceRange range) {
  if (const Function* function = find_function(topic)) topic = function->name;
  for (const HelpEntry& entry : help_entries()) {
    if (entry.topic == topic) {
      return tr("{usage}: {meaning} Try {example}", "usage"_a = entry.usage,
                "meaning"_a = entry.meaning, "example"_a = entry.example);
    }
  }
  // Translators: in "help by itself", help is a command, and stays as it is.
  fail(range, tr("there is no help on this"), tr("help by itself lists everything"));
}

}  // namespace rubik::group
