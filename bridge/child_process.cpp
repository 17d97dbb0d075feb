#include "bridge/child_process.h"

#include <dirent.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <fstream>
#include <future>
#include <system_error>
#include <utility>

namespace fxsmith {
namespace {

constexpr int kWatchMilliseconds = 25;
constexpr off_t kOutputKept = 16384;

[[noreturn]] void fail_system_call(const char* what) {
  throw std::system_error(errno, std::generic_category(), what);
}

std::string framed(std::string_view message) {
  const uint64_t size = message.size();
  std::string frame(reinterpret_cast<const char*>(&size), sizeof size);
  return frame.append(message);
}

bool read_exactly(int socket, void* bytes, size_t size) {
  for (size_t done = 0; done < size;) {
    const ssize_t got = read(socket, static_cast<char*>(bytes) + done, size - done);
    if (got == 0 || (got < 0 && errno != EINTR)) return false;
    if (got > 0) done += static_cast<size_t>(got);
  }
  return true;
}

// The wheel runs on C libraries that have no `closefrom`.
void close_from(int first) {
  DIR* const open_files = opendir("/proc/self/fd");
  if (open_files == nullptr) _exit(1);
  while (const dirent* entry = readdir(open_files)) {
    const auto descriptor = static_cast<int>(std::strtol(entry->d_name, nullptr, 10));
    if (descriptor >= first && descriptor != dirfd(open_files)) close(descriptor);
  }
  closedir(open_files);
}

[[noreturn]] void become_child(pid_t parent, int socket, int output,
                               const std::function<void()>& body) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent) _exit(1);
  setpgid(0, 0);
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_CORE, &no_core);
  dup2(output, STDOUT_FILENO);
  dup2(output, STDERR_FILENO);
  dup2(socket, kChildSocket);
  fcntl(kChildSocket, F_SETFD, 0);
  dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
  // Another child's socket, left open here, would hide that child's end from the parent.
  close_from(kChildSocket + 1);
  try {
    body();
  } catch (const std::exception& error) {
    dprintf(STDERR_FILENO, "%s\n", error.what());
    _exit(1);
  }
  _exit(0);
}

std::function<void()> executing(const std::vector<std::string>& command) {
  return [&command] {
    std::vector<char*> words;
    words.reserve(command.size() + 1);
    for (const std::string& word : command) words.push_back(const_cast<char*>(word.c_str()));
    words.push_back(nullptr);
    execvp(words.front(), words.data());
    dprintf(STDERR_FILENO, "cannot run %s: %s\n", words.front(), strerror(errno));
    _exit(127);
  };
}

}  // namespace

void send_message(int socket, std::string_view message) {
  const std::string frame = framed(message);
  for (std::string_view rest = frame; !rest.empty();) {
    const ssize_t sent = ::send(socket, rest.data(), rest.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR) fail_system_call("cannot answer the other process");
    if (sent > 0) rest.remove_prefix(static_cast<size_t>(sent));
  }
}

std::optional<std::string> receive_message(int socket) {
  uint64_t size = 0;
  if (!read_exactly(socket, &size, sizeof size)) return std::nullopt;
  std::string message(size, '\0');
  if (!read_exactly(socket, message.data(), size)) return std::nullopt;
  return message;
}

void send_to_parent(std::string_view message) { send_message(kChildSocket, message); }

std::optional<std::string> receive_from_parent() { return receive_message(kChildSocket); }

struct ChildProcess::Watch {
  ChildLimits limits;
  std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
  std::optional<size_t> first_resident;
};

ChildProcess::ChildProcess(const std::vector<std::string>& command)
    : ChildProcess(executing(command)) {}

ChildProcess::ChildProcess(const std::function<void()>& body) : output_(tmpfile(), fclose) {
  if (!output_) fail_system_call("cannot make a temporary file");
  const int output = fileno(output_.get());
  fcntl(output, F_SETFL, O_APPEND);
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    fail_system_call("cannot make a socket pair");
  }
  std::promise<pid_t> forking;
  std::future<pid_t> forked = forking.get_future();
  keeper_ = std::thread([&, forking = std::move(forking), parent = getpid()]() mutable {
    const pid_t pid = fork();
    if (pid == 0) become_child(parent, ends[1], output, body);
    forking.set_value(pid < 0 ? -errno : pid);
    if (pid < 0) return;
    siginfo_t ending{};
    while (waitid(P_PID, static_cast<id_t>(pid), &ending, WEXITED | WNOWAIT) != 0 &&
           errno == EINTR) {
    }
    // The child is not reaped yet, so its number still names its group and no other.
    kill(-pid, SIGKILL);
  });
  pid_ = forked.get();
  socket_ = ends[0];
  close(ends[1]);
  if (pid_ < 0) {
    keeper_.join();
    close(socket_);
    throw std::system_error(-pid_, std::generic_category(), "cannot start a process");
  }
}

ChildProcess::~ChildProcess() {
  if (keeper_.joinable()) end(ChildEnded::Cause::Signal);
  close(socket_);
}

void ChildProcess::send(std::string_view message, const ChildLimits& limits) {
  // What it printed before the first message may be why it could not start.
  if (std::exchange(has_been_asked_, true) && ftruncate(fileno(output_.get()), 0) != 0)
    fail_system_call("cannot empty a temporary file");
  Watch watch{limits};
  const std::string frame = framed(message);
  for (std::string_view rest = frame; !rest.empty();) {
    const ssize_t sent = ::send(socket_, rest.data(), rest.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (sent >= 0) {
      rest.remove_prefix(static_cast<size_t>(sent));
    } else if (errno == EAGAIN || errno == EINTR) {
      await(POLLOUT, watch);
    } else {
      throw end(std::nullopt);
    }
  }
}

std::string ChildProcess::receive(const ChildLimits& limits) {
  Watch watch{limits};
  uint64_t size = 0;
  read_into(reinterpret_cast<char*>(&size), sizeof size, watch);
  std::string message(size, '\0');
  read_into(message.data(), size, watch);
  return message;
}

ChildEnded ChildProcess::wait_for_end(const ChildLimits& limits) {
  try {
    while (true) receive(limits);
  } catch (const ChildEnded& ended) {
    return ended;
  }
}

void ChildProcess::read_into(char* bytes, size_t size, Watch& watch) {
  for (size_t done = 0; done < size;) {
    const ssize_t got = recv(socket_, bytes + done, size - done, MSG_DONTWAIT);
    if (got > 0) {
      done += static_cast<size_t>(got);
    } else if (got < 0 && (errno == EAGAIN || errno == EINTR)) {
      await(POLLIN, watch);
    } else {
      throw end(std::nullopt);
    }
  }
}

void ChildProcess::await(short event, Watch& watch) {
  pollfd wanted{.fd = socket_, .events = event};
  while (poll(&wanted, 1, kWatchMilliseconds) <= 0) {
    if (watch.limits.interrupted != nullptr && *watch.limits.interrupted)
      throw end(ChildEnded::Cause::Signal, "was interrupted");
    const size_t resident = resident_bytes();
    if (!watch.first_resident) watch.first_resident = resident;
    if (resident > *watch.first_resident + watch.limits.memory_growth) {
      throw end(ChildEnded::Cause::Memory,
                fmt::format("took over {} MB of memory", watch.limits.memory_growth >> 20U));
    }
    if (std::chrono::steady_clock::now() - watch.start > watch.limits.time) {
      throw end(ChildEnded::Cause::Timeout,
                fmt::format("did not finish in {:g} s",
                            std::chrono::duration<double>(watch.limits.time).count()));
    }
  }
}

// With a cause it is we who end the child. Without, it has closed its socket and is on its way out.
ChildEnded ChildProcess::end(std::optional<ChildEnded::Cause> cause, std::string description) {
  const auto is_running = [&] {
    siginfo_t ending{};
    waitid(P_PID, static_cast<id_t>(pid_), &ending, WEXITED | WNOWAIT | WNOHANG);
    return ending.si_pid == 0;
  };
  for (int waited = 0; !cause && waited < 10'000 && is_running(); ++waited) usleep(1000);
  kill(pid_, SIGKILL);
  keeper_.join();
  int status = 0;
  waitpid(pid_, &status, 0);
  int exit_status = -1;
  if (!cause && WIFEXITED(status)) {
    cause = ChildEnded::Cause::Exit;
    exit_status = WEXITSTATUS(status);
    description = fmt::format("ended its process with status {}", exit_status);
  } else if (!cause) {
    cause = ChildEnded::Cause::Signal;
    description =
        fmt::format("was ended by signal {} ({})", WTERMSIG(status), strsignal(WTERMSIG(status)));
  }
  return {*cause, description, exit_status, output_tail()};
}

std::string ChildProcess::output_tail() const {
  const int output = fileno(output_.get());
  const off_t size = lseek(output, 0, SEEK_END);
  std::string tail(static_cast<size_t>(std::clamp<off_t>(size, 0, kOutputKept)), '\0');
  const ssize_t got = pread(output, tail.data(), tail.size(), size - std::ssize(tail));
  tail.resize(static_cast<size_t>(std::max<ssize_t>(got, 0)));
  return tail;
}

size_t ChildProcess::resident_bytes() const {
  size_t mapped = 0;
  size_t resident = 0;
  std::ifstream(fmt::format("/proc/{}/statm", pid_)) >> mapped >> resident;
  return resident * static_cast<size_t>(getpagesize());
}

}  // namespace fxsmith
