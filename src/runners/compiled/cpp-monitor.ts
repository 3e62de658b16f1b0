// The file that is linked with every C++ program, to report how it ended. As a file of its own, it
// adds no name and no header to the solution.
import { REPORT_MARK } from './executable.ts';

/** The last line of this kind on standard error. A crash's stack frames follow it. */
export interface MonitorReport {
  /** Processor time, which a busy machine does not stretch. */
  readonly ms: number;
  readonly wasCalled: boolean;
  /** Empty unless the function returned. */
  readonly returned: string;
  readonly isOverflow: boolean;
}

export const MONITOR_SOURCE = String.raw`
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#ifndef _WIN32
#include <sys/resource.h>
#endif
#ifdef __GLIBC__
#include <execinfo.h>
#endif

static int reports;
static clock_t began;
static bool wasCalled;
static char returned[40];

static void report(bool isOverflow) {
  char line[200];
  int length = snprintf(line, sizeof line,
      "\n${REPORT_MARK}{\"ms\":%lde-3,\"wasCalled\":%s,\"returned\":\"%s\",\"isOverflow\":%s}\n",
      (long) ((clock() - began) * 1e6 / CLOCKS_PER_SEC), wasCalled ? "true" : "false", returned,
      isOverflow ? "true" : "false");
  if (write(reports, line, length) < 0) return;
}

static void reportExit() { report(false); }

void mazebreak_calling() { wasCalled = true; began = clock(); }

void mazebreak_returned(double value) { snprintf(returned, sizeof returned, "%.17g", value); }

#ifndef _WIN32
static size_t stackTop, stackSize;

// Programs that write their own output often end this way, which skips atexit.
extern "C" void _exit(int status) { report(false); _Exit(status); }

static void reportSignal(int number, siginfo_t* info, void*) {
  // An overflow touches an address just past the stack's end, or a large frame further on.
  size_t depth = stackTop - (size_t) info->si_addr, megabyte = 1 << 20;
  report((number == SIGSEGV || number == SIGBUS) && depth + megabyte > stackSize && depth < stackSize + 1024 * megabyte);
#ifdef __GLIBC__
  void* frames[24];
  backtrace_symbols_fd(frames, backtrace(frames, 24), reports);
#endif
  raise(number);
}

static void watchSignals() {
  static char spareStack[1 << 17];
  stack_t spare = {};
  spare.ss_sp = spareStack;
  spare.ss_size = sizeof spareStack;
  sigaltstack(&spare, 0);
  struct rlimit limit;
  getrlimit(RLIMIT_STACK, &limit);
  stackTop = (size_t) &limit;
  stackSize = limit.rlim_cur;
  struct sigaction action = {};
  action.sa_sigaction = reportSignal;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
  const int numbers[] = {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP};
  for (int number : numbers) sigaction(number, &action, 0);
#ifdef __GLIBC__
  // The first call allocates, which is unsafe once the heap is damaged.
  void* frame;
  backtrace(&frame, 1);
#endif
}
#endif

__attribute__((constructor(101))) static void start() {
  reports = dup(2);
#ifndef _WIN32
  watchSignals();
#endif
  atexit(reportExit);
  began = clock();
}
`;
