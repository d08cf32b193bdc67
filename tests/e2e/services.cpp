#include "e2e/services.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "rubik/storage/paths.h"

namespace rubik::test {
namespace {

/// Unlike the usual session bus, it starts no services of its own accord.
void start_bus(Desktop& desk) {
  const std::filesystem::path socket = desk.path() / "bus";
  const auto settings = desk.write("bus.conf", fmt::format(R"(<busconfig>
    <type>session</type>
    <listen>unix:path={}</listen>
    <policy context="default">
      <allow send_destination="*"/> <allow receive_sender="*"/> <allow own="*"/>
    </policy>
  </busconfig>)",
                                                           socket.string()));
  desk.serve({"dbus-daemon", "--nofork", "--config-file", settings},
             [&] { return exists(socket); });
}

bool offers_input_method(const Desktop& desk, const std::string& name) {
  return desk.run({"xprop", "-root", "XIM_SERVERS"}).at(0).ends_with("@server=" + name);
}

}  // namespace

void start_ibus(Desktop& desk, const std::string& engine) {
  start_bus(desk);
  // Anthy needs the system's Python, whichever the developer prefers.
  desk.serve({"env", "PATH=/usr/bin:/bin", "ibus-daemon", "--xim", "--panel=disable",
              "--emoji-extension=disable", "--config=disable",
              "--address=unix:path=" + (desk.path() / "ibus").string()},
             [&] { return offers_input_method(desk, "ibus"); });
  // Its status is 1 after choosing an engine that names no layout, so the choice is read back.
  const auto chosen = desk.run({"sh", "-c", "ibus engine " + engine + "; ibus engine"});
  if (chosen.empty() || chosen.back() != engine) throw std::runtime_error{"IBus has no " + engine};
  desk.set_variable("XMODIFIERS=@im=ibus");
}

void start_fcitx(Desktop& desk) {
  start_bus(desk);
  desk.set_variable("XMODIFIERS=@im=fcitx");
  desk.serve({"fcitx5", "--disable=all", "--enable=keyboard,xcb,xim"},
             [&] { return offers_input_method(desk, "fcitx"); });
}

void start_weston(Desktop& desk, const std::vector<std::string>& options) {
  std::vector<std::string> command{"weston",
                                   "--backend=x11-backend.so",
                                   "--use-pixman",
                                   "--socket=wayland",
                                   fmt::format("--width={}", desk.size().x),
                                   fmt::format("--height={}", desk.size().y),
                                   fmt::format("--scale={}", desk.scale())};
  command.push_back(
      "--config=" +
      desk.write("weston.ini",
                 "[shell]\nlocking=false\npanel-position=none\nstartup-animation=none\n")
          .string());
  command.insert(command.end(), options.begin(), options.end());
  desk.serve(std::move(command), [&] { return exists(desk.path() / "wayland"); });
  desk.use_wayland("wayland");
  // No title bar, which would push the window down.
  desk.set_variable("LIBDECOR_PLUGIN_DIR=" + desk.path().string());
  // Where the usual GLFW is for X11 alone, scripts/test puts the one for Wayland here.
  const char* libraries = std::getenv("LD_LIBRARY_PATH");
  desk.set_variable(fmt::format("LD_LIBRARY_PATH={}{}{}", libraries != nullptr ? libraries : "",
                                libraries != nullptr ? ":" : "",
                                (storage::executable_folder() / "glfw-wayland").string()));
}

}  // namespace rubik::test
