/* The notation of the steps. The functions behind it are below them. */
typedef long long outcome; /* a CUresult, or one of these, plus a number where there is one */
#define MARK(n) ((outcome)(n) << 32)
#define ERRNO(number) (MARK(1) + (number))
#define CRASH(signal) (MARK(2) + (signal))
#define EXIT(status) (MARK(3) + (status))
#define HANG MARK(4)
#define MISSING_SYMBOL MARK(5)
#if USES_EXPECTED_VALUE
#define VALUE_IN(low, high) MARK(6), (low), (high)
#define VALUE_IS(value) VALUE_IN(value, value)
#endif
#if USES_UNBOUNDED
#define UNBOUNDED 0x7fffffffffffffffLL
#endif
#if USES_ANYTHING
#define ANYTHING -1
#endif
#if USES_OK
#define OK 0
#endif
#if USES_KiB
#define KiB (1LL << 10)
#endif
#if USES_MiB
#define MiB (1LL << 20)
#endif
#define DRIVER(symbol, ...) ((CUresult (*)(__VA_ARGS__))find(#symbol))
#if USES_RUNTIME
#define RUNTIME(copy, symbol, ...) ((CUresult (*)(__VA_ARGS__))find_in_runtime(copy, #symbol))
static void *find_in_runtime(int copy, const char *symbol);
#endif
#define STEP(n, actor, call, ...) (n == my_step ? report(call) : conduct(n, actor, #call, (outcome[]){__VA_ARGS__, -1}))
#if USES_CHECK
#define CHECK(n, claim, ...) (load_names(), check(n, claim, (outcome[]){__VA_ARGS__, -1}))
#endif
#if USES_VALUE
#define VALUE(type) (type *)value_at(0, sizeof(type), _Generic((type)0, int: 'i', float: 'f', default: 'u'))
#endif
#if USES_EXCHANGED
#define EXCHANGED(type, first) ({ type *place = VALUE(type); *place = first; place; })
#endif
#if USES_FIELD
#define FIELD(type, field, form) (type *)value_at(offsetof(type, field), sizeof(((type *)0)->field), form)
#endif
#if USES_KEEP
#define KEEP_VALUE_AS(name) keep_value(offsetof(struct names, name), sizeof v.name)
#endif
#if USES_SEND
#define SEND(name, to) send_descriptor(offsetof(struct names, name), to) /* over SCM_RIGHTS */
#endif
#if USES_REPEAT
#define REPEAT(rounds) for (int state[2] = {0}; next_round(state, rounds);)
#endif
#if USES_TOGETHER
#define TOGETHER(...) for (int go = begin_together((const char *[]){__VA_ARGS__, NULL}); go; go = end_together())
#define LANE for (int go = enter_lane(__LINE__); go; go = leave_lane(__LINE__))
#endif
#if USES_BARRIER
#define BARRIER(...) set_barrier((const char *[]){__VA_ARGS__, NULL}) /* their next steps start at once */
static void set_barrier(const char **names);
#endif
static _Thread_local int my_step;
static void *find(const char *symbol), report(outcome), conduct(int, const char *, const char *, const outcome *);
#if USES_CHECK
static void load_names(void), check(int, int, const outcome *);
#endif
#if USES_VALUE || USES_FIELD
static void *value_at(size_t offset, size_t size, char form);
#endif
#if USES_SOURCE || USES_SINK
static void *filled(unsigned word, size_t size); /* a host buffer */
#endif
#if USES_SINK
static void *read_back(size_t size); /* a host buffer; the word that then fills it is the step's value */
#endif
#if USES_KEEP
static void keep_value(size_t, size_t);
#endif
#if USES_SEND
static void send_descriptor(size_t, const char *);
#endif
#if USES_REPEAT
static int next_round(int *, int);
#endif
#if USES_TOGETHER
static int begin_together(const char **), end_together(void), enter_lane(int), leave_lane(int);
#endif
#if USES_PTX
static const char *ptx(void);
#endif
#if USES_KERNEL
static void *kernel(const char *name, void *module); /* with no module, loads ptx() once in each context */
#endif
#if USES_FORGET
static void forget_kernels(void);
#endif
