// What covers the picture while a real cube is timed: the scramble, its net and the clock.
#include <algorithm>
#include <cmath>

#include "features/practice/panel/pages.h"
#include "features/practice/panel/results_view.h"
#include "i18n/words.h"
#include "widgets/clock_figure.h"
#include "widgets/net.h"

namespace rubik::app {
namespace {

using Hold = RealCube::Hold;
using RealPhase = RealCube::Phase;

/// As many lines as it needs, of equal numbers of turns.
std::vector<std::string> scramble_lines(Kit& kit, std::span<const Move> scramble, float room) {
  for (std::size_t count = 1;; ++count) {
    const std::size_t length = (scramble.size() + count - 1) / count;
    std::vector<std::string> lines;
    for (std::size_t turn = 0; turn < scramble.size(); ++turn) {
      if (turn % length == 0) lines.emplace_back();
      lines.back() += (lines.back().empty() ? "" : "  ") + to_string(scramble[turn]);
    }
    const auto fits = [&](const std::string& line) {
      return kit.measure(line, Font::Large).x <= room;
    };
    if (length <= 1 || std::ranges::all_of(lines, fits)) return lines;
  }
}

void draw_scramble(Context& context, const std::optional<Moves>& scramble, const Rect& area) {
  Kit& kit = context.kit;
  if (!scramble) {
    return kit.write(area.centre(), tr("Scrambling…"), Font::Body, kit.colours().muted, {0.5, 0.5});
  }
  glm::vec2 pen{area.centre().x, area.low.y};
  for (const std::string& line :
       scramble_lines(kit, *scramble, std::min(area.width(), kit.px(680)))) {
    kit.write(pen, line, Font::Large, kit.colours().text, {0.5, 0});
    pen.y += kit.px(40);
  }
  kit.name(tr("Scramble: {turns}", "turns"_a = to_string(*scramble)),
           {area.low, {area.high.x, pen.y}});
  const Rect room{{area.low.x, pen.y + kit.px(8)}, area.high};
  if (room.height() < kit.px(50)) return;
  // As in competitions, whatever colours the cube on screen has.
  const Settings& settings = context.workspace.settings;
  const auto marks = diagram::Marks::of(kWesternScheme, settings.paints, settings.sticker_letters);
  const NetLayout net =
      NetLayout::within(Rect::around(room.centre(), glm::min(room.size(), kit.px(340))));
  draw_net(kit, {diagram::stickers_of(Cube{}.after(*scramble), marks)}, net);
  const glm::vec2 beside_top = glm::vec2{net.rect_of(2).high.x + kit.px(10), net.corner.y};
  kit.paragraph(beside_top, tr("White on top,\ngreen in front"), Font::Small, kit.colours().muted,
                area.high.x - beside_top.x);
}

std::string clock_figure(const RealCube& timer) {
  if (timer.phase() == RealPhase::Running) return running_time(timer.elapsed());
  if (timer.phase() == RealPhase::Idle) {
    const play::Solve* last = timer.hold() == Hold::Ready ? nullptr : timer.last_solve();
    return last != nullptr ? result_text(*last) : play::format_time(0);
  }
  if (timer.penalty() == play::Penalty::None) {
    return fmt::format("{:.0f}", std::ceil(play::kInspectionSeconds -
                                           static_cast<double>(timer.elapsed()) / 1000));
  }
  return timer.penalty() == play::Penalty::PlusTwo ? "+2" : play::format_time({});
}

Tone clock_tone(const RealCube& timer) {
  if (timer.hold() != Hold::None) return timer.hold() == Hold::Ready ? Tone::Good : Tone::Error;
  // A judge calls out at eight seconds.
  return timer.phase() == RealPhase::Inspecting && timer.elapsed() >= 8000 ? Tone::Warning
                                                                           : Tone::Plain;
}

std::string clock_note(const RealCube& timer, const KeyMap& keys) {
  const std::string key = keys.label_of(Action::PlayPause);
  if (timer.phase() == RealPhase::Running) return tr("Any key stops the clock");
  if (timer.hold() == Hold::TooShort) return tr("Keep holding");
  if (timer.phase() == RealPhase::Idle && timer.hold() == Hold::None) {
    const play::Solve* last = timer.last_solve();
    std::vector<std::string> bests;
    for (const std::size_t kind : timer.new_bests()) {
      const play::Averages& averages = timer.session().averages;
      // A penalty given since may have spoilt it.
      if (last == nullptr || averages.current(kind) != averages.best(kind)) continue;
      bests.emplace_back(kind == play::kSingle ? tr_in("one solve", "single")
                                               : play::kAverageKinds[kind].name);
    }
    if (!bests.empty()) return tr("New best: {averages}", "averages"_a = list_with_and(bests));
  }
  if (timer.phase() == RealPhase::Idle && timer.with_inspection) {
    return tr("Tap {key} to start inspecting", "key"_a = key);
  }
  return timer.hold() == Hold::Ready ? tr("Let go to start")
                                     : tr("Hold {key}, and let go to start", "key"_a = key);
}

void draw_clock(Context& context, const RealCube& timer, glm::vec2 middle) {
  Kit& kit = context.kit;
  const std::string figure = clock_figure(timer);
  const std::string steady = timer.phase() == RealPhase::Running ? with_noughts(figure) : figure;
  const Rect place = Rect::around(middle, kit.measure(steady, Font::Clock));
  const Tone tone = clock_tone(timer);
  kit.write(place.low, figure, Font::Clock,
            tone == Tone::Plain ? kit.colours().text : kit.colours().of(tone));
  const std::string note = clock_note(timer, context.workspace.keys);
  kit.write(middle + glm::vec2{0, kit.px(62)}, note, Font::Body, kit.colours().muted, {0.5, 0.5});
  kit.name(tr("Clock {time}", "time"_a = figure), place);
  kit.name(note, place);
}

void draw_clock_buttons(Kit& kit, RealCube& timer, ResultLog& log) {
  if (timer.phase() == RealPhase::Running) {
    kit.buttons({{.label = tr("Stop"), .icon = Icon::Stop, .action = Action::PlayPause}});
    return;
  }
  const bool is_idle = timer.phase() == RealPhase::Idle;
  const Button start{.label = is_idle && timer.with_inspection ? tr("Inspect") : tr("Start"),
                     .action = Action::PlayPause,
                     .look = Button::Look::Primary,
                     .enabled = timer.scramble().has_value()};
  kit.buttons({start, is_idle ? Button{.label = tr("New scramble"), .action = Action::Scramble}
                              : Button{.label = tr("Cancel"), .action = Action::Stop}});
  if (!is_idle) return;
  if (const play::Solve* last = timer.last_solve()) draw_penalty_choice(kit, log, *last);
  // Last, so that its tip covers no control.
  kit.toggle(tr("15 seconds of inspection"), timer.with_inspection);
  kit.tip(
      tr("Starting after 15 seconds costs 2 more; after 17, the solve is a DNF (did not finish)"));
}

}  // namespace

void draw_clock_face(Context& context, RealCubeFeature& feature, const Rect& area) {
  Kit& kit = context.kit;
  RealCube& timer = feature.timer;
  // Under the buttons there is room for a notice.
  const float buttons_top = area.high.y - kit.px(122 + 64);
  const float clock_middle = buttons_top - kit.px(88 + (area.height() > kit.px(754) ? 24 : 0));
  // A region, so that the pointer does not reach the cube behind it.
  kit.region("clock", area, [&] {
    kit.fill(area, kit.colours().well);
    const bool is_idle = timer.phase() == RealPhase::Idle;
    if (is_idle) {
      draw_scramble(context, timer.scramble(),
                    {area.low + kit.px(18), {area.high.x - kit.px(18), clock_middle - kit.px(54)}});
    }
    draw_clock(context, timer,
               {area.centre().x, is_idle ? clock_middle : area.centre().y - kit.px(40)});
    const float width = std::max(std::min(area.width(), kit.px(340)), 1.0F);
    ImGui::SetCursorScreenPos(glm::round(glm::vec2{area.centre().x - width / 2, buttons_top}));
    compat::child(
        "buttons", {width, kit.px(118)}, glm::vec2{kit.px(4)},
        [&] { draw_clock_buttons(kit, timer, feature.host.practice.results()); },
        ImGuiWindowFlags_NoScrollbar);
  });
}

}  // namespace rubik::app
