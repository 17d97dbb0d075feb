#include "bridge/watched_script.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>

#include "bridge/messages.h"
#include "bridge/python_launch.h"
#include "engine/ir/errors.h"
#include "engine/ir/shared_block.h"

namespace fxsmith {
namespace {

constexpr int kEventPollMilliseconds = 50;

void send_record(int socket, NamedValues fields) {
  WireWriter writer;
  writer.value(Dict{std::move(fields)});
  try {
    send_message(socket, writer.bytes());
  } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): the next read says so.
  }
}

}  // namespace

WatchedScript::WatchedScript(const std::string& python, const std::vector<std::string>& words) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    throw std::system_error(errno, std::generic_category(), "cannot make a socket pair");
  socket_ = ends[0];
  fcntl(ends[1], F_SETFD, 0);
  std::vector<std::string> command = python_command(python, "fxsmith.watching.runner");
  // The package's folder stays last, where that command looks for it.
  command.insert(command.end() - 1, std::to_string(ends[1]));
  command.insert(command.end() - 1, words.begin(), words.end());
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  const int failure =
      posix_spawnp(&pid_, arguments[0], nullptr, nullptr, arguments.data(), environ);
  close(ends[1]);
  if (failure != 0) {
    close(socket_);
    throw InputError(fmt::format("cannot run {}: {}", command.front(), std::strerror(failure)));
  }
  greet();
}

WatchedScript::WatchedScript(int socket) : socket_(socket) {
  if (fcntl(socket_, F_SETFD, FD_CLOEXEC) != 0) throw InputError("--attach names no open socket");
  greet();
}

WatchedScript::~WatchedScript() { leave(); }

void WatchedScript::greet() {
  const std::string host = folder_.path() / "host";
  setenv("FXSMITH_HOST", host.c_str(), 1);  // See python/fxsmith/launch.py.
  send_record(socket_, {{"blocks", SharedBlock::file_path()}, {"host", host}});
}

std::optional<Value> WatchedScript::next_event(const std::atomic<bool>& interrupted) {
  while (!interrupted) {
    pollfd wanted{.fd = socket_, .events = POLLIN};
    if (poll(&wanted, 1, kEventPollMilliseconds) <= 0) {
      if (has_ended()) break;
      continue;
    }
    const std::optional<std::string> news = receive_message(socket_);
    const std::optional<std::string> message = news ? receive_message(socket_) : std::nullopt;
    if (!message) break;
    take_news(WireReader(*news).value());
    WireReader reader(*message, shared_);
    Value event = reader.value();
    if (field(event, "event") != "program") return event;
    SeenProgram& seen = programs_[field(event, "number").integer()];
    seen.problem = field(event, "problem").as<std::string>();
    try {
      if (!reader.at_end()) seen.program = std::make_shared<Program>(reader.program());
    } catch (const InputError& error) {
      seen.problem = fmt::format("its graph cannot be read: {}", error.what());
    }
  }
  return std::nullopt;
}

void WatchedScript::take_news(const Value& news) {
  for (const Value& block : field(news, "added").items()) {
    const int64_t offset = block.items().at(0).integer();
    const auto size = static_cast<size_t>(block.items().at(1).integer());
    shared_.by_offset[offset] =
        std::make_shared<Storage>(std::make_shared<SharedBlock>(offset, size));
  }
  if (field(news, "released").is_none()) return;
  for (const Value& offset : field(news, "released").items())
    shared_.by_offset.erase(offset.integer());
  for (const Value& number : field(news, "forgotten").items()) programs_.erase(number.integer());
}

SeenProgram WatchedScript::program(const Value& number) const {
  const auto found = number.is_none() ? programs_.end() : programs_.find(number.integer());
  return found != programs_.end() ? found->second : SeenProgram{.problem = "it has no graph"};
}

Value WatchedScript::subjects_for(int64_t step, const std::string& method,
                                  const Value& input_format) const {
  send_record(socket_, {{"number", step}, {"method", method}, {"input_format", input_format}});
  const std::optional<std::string> answer = receive_message(socket_);
  if (!answer) throw Unsupported("the script has ended");
  return WireReader(*answer).value();
}

void WatchedScript::let_go_on(const std::vector<int64_t>& kept) const {
  send_record(socket_, {{"kept", kept}});
}

void WatchedScript::leave() {
  if (socket_ >= 0) close(std::exchange(socket_, -1));
}

bool WatchedScript::has_ended() {
  if (pid_ > 0 && waitpid(pid_, &status_, WNOHANG) == pid_) pid_ = 0;
  return pid_ == 0;
}

void WatchedScript::send_signal(int signal) const {
  if (pid_ > 0) kill(pid_, signal);
}

int WatchedScript::wait() {
  while (pid_ > 0 && waitpid(pid_, &status_, 0) < 0 && errno == EINTR) {
  }
  pid_ = std::min(pid_, 0);
  return WIFSIGNALED(status_) ? 128 + WTERMSIG(status_) : WEXITSTATUS(status_);
}

}  // namespace fxsmith
