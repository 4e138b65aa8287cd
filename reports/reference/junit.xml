<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="cushare" tests="3768" skipped="66" failures="0" errors="0" timestamp="2026-12-25T12:55:41.849+00:00" time="671.132">
    <testsuite name="system" tests="1255" skipped="21" errors="0" failures="0" time="2676.801">
        <properties>
            <property name="simulated" value="false"/>
            <property name="bits" value="64"/>
            <property name="driver" value="580.178.04"/>
            <property name="kernel_driver" value="580.178.04"/>
            <property name="cuda" value="13.0"/>
            <property name="gpu" value="NVIDIA H200"/>
        </properties>
        <testcase name="checkpoint/after-closing-imports[mechanism=ipc]" classname="system" time="5.379">
            <system-out>An importer that has closed its import can be checkpointed, and can import again: works</system-out>
        </testcase>
        <testcase name="checkpoint/after-closing-imports[mechanism=vmm]" classname="system" time="5.231">
            <system-out>An importer that has closed its import can be checkpointed, and can import again: works</system-out>
        </testcase>
        <testcase name="checkpoint/after-closing-imports[mechanism=pool]" classname="system" time="5.448">
            <system-out>An importer that has closed its import can be checkpointed, and can import again: works</system-out>
        </testcase>
        <testcase name="checkpoint/before-init" classname="system" time="0.419">
            <system-out>A process that has not called cuInit cannot be locked: refused, 3</system-out>
        </testcase>
        <testcase name="checkpoint/event-exporter" classname="system" time="4.970">
            <system-out>An interprocess event still reaches its importer after its exporter is restored: works</system-out>
        </testcase>
        <testcase name="checkpoint/event-importer" classname="system" time="4.468">
            <system-out>An imported event still follows its exporter after the importer is restored: works</system-out>
        </testcase>
        <testcase name="checkpoint/host-vmm-exporter" classname="system" time="3.426">
            <system-out>A process that has exported host NUMA memory is checkpointed, but cannot be restored: refused, 999</system-out>
        </testcase>
        <testcase name="checkpoint/ipc-exporter" classname="system" time="6.754">
            <system-out>A process that has exported an IPC handle survives a checkpoint on 580, and dies on 590 and 595: works</system-out>
        </testcase>
        <testcase name="checkpoint/ipc-exporter-after-free" classname="system" time="4.994">
            <system-out>Once exported memory is freed, its process can be checkpointed: works</system-out>
        </testcase>
        <testcase name="checkpoint/ipc-importer" classname="system" time="4.215">
            <system-out>A process with an IPC handle open cannot be restored on 580, and dies in the checkpoint on 590 and 595: refused, 1</system-out>
        </testcase>
        <testcase name="checkpoint/keeps-objects" classname="system" time="4.106">
            <system-out>Streams, events, loaded kernels and graphs work after a restore: works</system-out>
        </testcase>
        <testcase name="checkpoint/lock-holds-calls" classname="system" time="4.951">
            <system-out>A locked process&apos;s next CUDA call does not return: hangs</system-out>
        </testcase>
        <testcase name="checkpoint/out-of-order" classname="system" time="1.672">
            <system-out>A process that is not locked cannot be checkpointed, restored or unlocked: refused, 401</system-out>
        </testcase>
        <testcase name="checkpoint/pool-exporter" classname="system" time="3.932">
            <system-out>A pool&apos;s exporter is restored with a copy of its memory, which its importer no longer shares: hazard</system-out>
        </testcase>
        <testcase name="checkpoint/pool-importer" classname="system" time="2.406">
            <system-out>A pool&apos;s importer is checkpointed, but cannot be restored: refused, 304</system-out>
        </testcase>
        <testcase name="checkpoint/private-memory[allocator=device]" classname="system" time="3.426">
            <system-out>A process comes back from a checkpoint with its memory, whether device, pinned, registered, pooled or mapped: works</system-out>
        </testcase>
        <testcase name="checkpoint/private-memory[allocator=pinned]" classname="system" time="2.983">
            <system-out>A process comes back from a checkpoint with its memory, whether device, pinned, registered, pooled or mapped: works</system-out>
        </testcase>
        <testcase name="checkpoint/private-memory[allocator=registered]" classname="system" time="3.841">
            <system-out>A process comes back from a checkpoint with its memory, whether device, pinned, registered, pooled or mapped: works</system-out>
        </testcase>
        <testcase name="checkpoint/private-memory[allocator=async]" classname="system" time="3.939">
            <system-out>A process comes back from a checkpoint with its memory, whether device, pinned, registered, pooled or mapped: works</system-out>
        </testcase>
        <testcase name="checkpoint/private-memory[allocator=vmm]" classname="system" time="4.260">
            <system-out>A process comes back from a checkpoint with its memory, whether device, pinned, registered, pooled or mapped: works</system-out>
        </testcase>
        <testcase name="checkpoint/registered-file" classname="system" time="4.312">
            <system-out>A shared file that both processes have registered is still shared after a restore: works</system-out>
        </testcase>
        <testcase name="checkpoint/states" classname="system" time="1.339">
            <system-out>A process goes from running to locked to checkpointed, and back the same way: works</system-out>
        </testcase>
        <testcase name="checkpoint/vmm-exporter" classname="system" time="4.563">
            <system-out>A VMM exporter is restored with a copy of its memory, which its importer no longer shares: hazard</system-out>
        </testcase>
        <testcase name="checkpoint/vmm-importer[mechanism=vmm]" classname="system" time="3.339">
            <system-out>A VMM importer is checkpointed, but cannot be restored: refused, 801</system-out>
        </testcase>
        <testcase name="checkpoint/vmm-importer[mechanism=vmm-host]" classname="system" time="3.585">
            <system-out>A VMM importer is checkpointed, but cannot be restored: refused, 801</system-out>
        </testcase>
        <testcase name="checkpoint/waits-for-kernel" classname="system" time="4.782">
            <system-out>A checkpoint lets a running kernel finish, and keeps its result: works</system-out>
        </testcase>
        <testcase name="context/module-belongs-to-one" classname="system" time="2.844">
            <system-out>A kernel loaded in one context cannot be launched in another: refused, 400</system-out>
        </testcase>
        <testcase name="context/peer-copy-on-one-gpu" classname="system" time="2.790">
            <system-out>cuMemcpyPeer copies between two contexts on one GPU: works</system-out>
        </testcase>
        <testcase name="context/primary-flags-after-reset" classname="system" time="4.020">
            <system-out>A reset puts the primary context&apos;s flags back to the default: works</system-out>
        </testcase>
        <testcase name="context/primary-flags-are-per-process" classname="system" time="2.779">
            <system-out>The primary context&apos;s flags are those set before it was made, in that process only: works</system-out>
        </testcase>
        <testcase name="context/primary-flags-while-active" classname="system" time="1.621">
            <system-out>One thread can change the primary context&apos;s flags under another that is using it: works</system-out>
        </testcase>
        <testcase name="context/primary-reset" classname="system" time="4.449">
            <system-out>A reset primary context stays current but dead until it is retained again: works</system-out>
        </testcase>
        <testcase name="context/stack" classname="system" time="4.162">
            <system-out>Contexts on one thread form a stack, and an allocation belongs to the one on top: works</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf[allocator=device]" classname="system" time="1.556">
            <system-out>Device memory exports as a dma-buf, and managed memory does not: works</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf[allocator=vmm]" classname="system" time="1.532">
            <system-out>Device memory exports as a dma-buf, and managed memory does not: works</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf[allocator=managed]" classname="system" time="1.589">
            <system-out>Device memory exports as a dma-buf, and managed memory does not: refused, 1</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf-inside-pool" classname="system" time="1.699">
            <system-out>From driver 590, a dma-buf can start inside a pool allocation: refused, 1</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf-later-in-pool" classname="system" time="1.858">
            <system-out>From driver 590, a pool&apos;s second allocation can be exported as a dma-buf: refused, 1</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf-of-managed-pool" classname="system" time="1.794">
            <system-out>Asking for a dma-buf of a managed pool&apos;s memory crashes the process: crashes, SIGSEGV</system-out>
        </testcase>
        <testcase name="descriptor/duplicate[mechanism=vmm]" classname="system" time="2.382">
            <system-out>A duplicate of an exported descriptor imports after the original is closed: works</system-out>
        </testcase>
        <testcase name="descriptor/duplicate[mechanism=vmm-host]" classname="system" time="2.256">
            <system-out>A duplicate of an exported descriptor imports after the original is closed: works</system-out>
        </testcase>
        <testcase name="descriptor/limit" classname="system" time="2.458">
            <system-out>An export fails cleanly at the descriptor limit, and works once there is room: as expected</system-out>
        </testcase>
        <testcase name="descriptor/no-leak[mechanism=ipc]" classname="system" time="3.123">
            <system-out>Sharing and releasing memory over and over leaks no descriptor: works</system-out>
        </testcase>
        <testcase name="descriptor/no-leak[mechanism=vmm]" classname="system" time="3.191">
            <system-out>Sharing and releasing memory over and over leaks no descriptor: works</system-out>
        </testcase>
        <testcase name="descriptor/no-leak[mechanism=vmm-host]" classname="system" time="4.252">
            <system-out>Sharing and releasing memory over and over leaks no descriptor: works</system-out>
        </testcase>
        <testcase name="descriptor/no-leak[mechanism=pool]" classname="system" time="3.130">
            <system-out>Sharing and releasing memory over and over leaks no descriptor: works</system-out>
        </testcase>
        <testcase name="descriptor/one-per-export" classname="system" time="2.679">
            <system-out>Each VMM export opens one descriptor, and an import opens none: works</system-out>
        </testcase>
        <testcase name="device/attributes" classname="system" time="0.570">
            <system-out>A Hopper GPU advertises every way of sharing: works</system-out>
        </testcase>
        <testcase name="device/newer-attribute" classname="system" time="0.609">
            <system-out>An attribute that came with CUDA 13.1 is an invalid value before it: refused, 1</system-out>
        </testcase>
        <testcase name="device/ordinals" classname="system" time="2.283">
            <system-out>Device 0 exists and is current, and an ordinal beyond the count is refused: as expected</system-out>
        </testcase>
        <testcase name="device/unknown-attribute" classname="system" time="2.378">
            <system-out>Asking for an attribute that the driver lacks fails, and later calls are unharmed: as expected</system-out>
        </testcase>
        <testcase name="event/across-boundaries[boundary=process]" classname="system" time="2.387">
            <system-out>An event opens in another process only if the two share /dev/shm: works</system-out>
        </testcase>
        <testcase name="event/across-boundaries[boundary=container]" classname="system" time="2.718">
            <system-out>An event opens in another process only if the two share /dev/shm: refused, 205</system-out>
        </testcase>
        <testcase name="event/flags" classname="system" time="2.992">
            <system-out>Only an event made with INTERPROCESS and DISABLE_TIMING can be exported: works</system-out>
        </testcase>
        <testcase name="event/host-waits-for-kernel" classname="system" time="3.518">
            <system-out>cuEventSynchronize on an imported event blocks until the other process&apos;s kernel ends: works</system-out>
        </testcase>
        <testcase name="event/importer-records" classname="system" time="2.754">
            <system-out>The exporter waits for work that the importer recorded: works</system-out>
        </testcase>
        <testcase name="event/importer-side" classname="system" time="2.882">
            <system-out>An imported event can be recorded and opened again, but not timed or exported: as expected</system-out>
        </testcase>
        <testcase name="event/orders-work[mechanism=ipc]" classname="system" time="3.149">
            <system-out>A shared event orders two processes&apos; work if the record is issued before the wait: works</system-out>
        </testcase>
        <testcase name="event/orders-work[mechanism=vmm]" classname="system" time="2.932">
            <system-out>A shared event orders two processes&apos; work if the record is issued before the wait: works</system-out>
        </testcase>
        <testcase name="event/orders-work[mechanism=vmm-host]" classname="system" time="3.094">
            <system-out>A shared event orders two processes&apos; work if the record is issued before the wait: works</system-out>
        </testcase>
        <testcase name="event/orders-work[mechanism=pool]" classname="system" time="2.924">
            <system-out>A shared event orders two processes&apos; work if the record is issued before the wait: works</system-out>
        </testcase>
        <testcase name="event/other-context[kind=ordinary]" classname="system" time="3.538">
            <system-out>A stream can wait for an ordinary event from another context of the same process: works</system-out>
        </testcase>
        <testcase name="event/other-context[kind=interprocess]" classname="system" time="3.736">
            <system-out>Waiting for an interprocess event from another context of the same process crashes it: crashes, SIGSEGV</system-out>
        </testcase>
        <testcase name="event/outlives-exporter" classname="system" time="2.574">
            <system-out>An event handle still opens after the event is destroyed, and after its exporter exits: works</system-out>
        </testcase>
        <testcase name="event/wait-before-record" classname="system" time="2.305">
            <system-out>A wait issued before the record waits for nothing, and silently reads stale data: hazard</system-out>
        </testcase>
        <testcase name="fabric/needs-imex" classname="system" time="1.786">
            <system-out>Fabric handles are advertised, but refused without an IMEX channel: refused, 800</system-out>
        </testcase>
        <testcase name="fabric/pool-is-no-probe" classname="system" time="2.233">
            <system-out>A fabric pool can be created without an IMEX channel, so creating one proves nothing: works</system-out>
        </testcase>
        <testcase name="fabric/round-trip" classname="system" time="0.000">
            <skipped message="needs an IMEX channel"/>
            <system-out>A fabric handle shares memory as plain bytes, with no descriptor: not tested</system-out>
        </testcase>
        <testcase name="fabric/stale-handle" classname="system" time="0.000">
            <skipped message="needs an IMEX channel"/>
            <system-out>A fabric handle does not keep its allocation alive: not tested</system-out>
        </testcase>
        <testcase name="fabric/zeroed-handle" classname="system" time="2.083">
            <system-out>An all-zero fabric handle is refused, with a code that depends on the IMEX set-up: refused, 801</system-out>
        </testcase>
        <testcase name="fork/after-context" classname="system" time="2.005">
            <system-out>A child forked after CUDA was in use cannot use CUDA, and the parent is unharmed: refused, 3</system-out>
        </testcase>
        <testcase name="fork/after-init-only" classname="system" time="0.396">
            <system-out>cuInit alone in the parent is enough to break a forked child: refused, 3</system-out>
        </testcase>
        <testcase name="fork/before-init" classname="system" time="3.029">
            <system-out>A child forked before cuInit can initialise and share, even if the parent asked for the version: works</system-out>
        </testcase>
        <testcase name="graph/ends-in-other-thread[mode=GLOBAL]" classname="system" time="1.553">
            <system-out>Only a relaxed capture can be ended by another thread: refused, 908</system-out>
        </testcase>
        <testcase name="graph/ends-in-other-thread[mode=THREAD_LOCAL]" classname="system" time="1.601">
            <system-out>Only a relaxed capture can be ended by another thread: refused, 908</system-out>
        </testcase>
        <testcase name="graph/ends-in-other-thread[mode=RELAXED]" classname="system" time="1.559">
            <system-out>Only a relaxed capture can be ended by another thread: works</system-out>
        </testcase>
        <testcase name="graph/frees-outside-memory" classname="system" time="1.613">
            <system-out>A capture cannot free stream-ordered memory that was allocated outside it: refused, 1</system-out>
        </testcase>
        <testcase name="graph/launch-elsewhere[boundary=thread]" classname="system" time="1.544">
            <system-out>A graph can be launched by another thread, and from another context: works</system-out>
        </testcase>
        <testcase name="graph/launch-elsewhere[boundary=context]" classname="system" time="2.933">
            <system-out>A graph can be launched by another thread, and from another context: works</system-out>
        </testcase>
        <testcase name="graph/launch-into-capture" classname="system" time="1.644">
            <system-out>A graph cannot be launched into a stream that is being captured: refused, 900</system-out>
        </testcase>
        <testcase name="graph/memory-node-has-one-user" classname="system" time="1.723">
            <system-out>A graph with a memory node cannot be cloned, or instantiated twice, for a second thread: refused, 801</system-out>
        </testcase>
        <testcase name="graph/memory-node-in-other-thread" classname="system" time="1.592">
            <system-out>Memory that a graph allocates stays after the launch, for any thread to use and free: works</system-out>
        </testcase>
        <testcase name="graph/memory-node-is-private" classname="system" time="1.683">
            <system-out>Memory that a graph allocates cannot be shared: not from an exportable pool, and not by an IPC handle: refused, 1</system-out>
        </testcase>
        <testcase name="graph/memory-node-relaunch[flags=0]" classname="system" time="1.761">
            <system-out>A graph whose allocation is not yet freed launches again only with AUTO_FREE_ON_LAUNCH: refused, 1</system-out>
        </testcase>
        <testcase name="graph/memory-node-relaunch[flags=1]" classname="system" time="1.909">
            <system-out>A graph whose allocation is not yet freed launches again only with AUTO_FREE_ON_LAUNCH: works</system-out>
        </testcase>
        <testcase name="graph/other-thread-joins[rejoins=true]" classname="system" time="1.965">
            <system-out>Another thread&apos;s stream joins a capture by an event, and must join back before it ends: works</system-out>
        </testcase>
        <testcase name="graph/other-thread-joins[rejoins=false]" classname="system" time="1.865">
            <system-out>Another thread&apos;s stream joins a capture by an event, and must join back before it ends: refused, 904</system-out>
        </testcase>
        <testcase name="graph/polls-captured-event" classname="system" time="2.222">
            <system-out>A thread that polls an event which was recorded in a capture breaks that capture: refused, 907</system-out>
        </testcase>
        <testcase name="graph/records-shared-event[flags=DEFAULT]" classname="system" time="2.363">
            <system-out>An interprocess event can be recorded in a graph only as an external record: refused, 900</system-out>
        </testcase>
        <testcase name="graph/records-shared-event[flags=EXTERNAL]" classname="system" time="2.380">
            <system-out>An interprocess event can be recorded in a graph only as an external record: works</system-out>
        </testcase>
        <testcase name="graph/remapped-memory" classname="system" time="2.618">
            <system-out>A graph follows its address to new memory, after the old is unmapped and released: works</system-out>
        </testcase>
        <testcase name="graph/shared-memory[mechanism=ipc]" classname="system" time="2.696">
            <system-out>A graph works on imported memory, and each launch sees the exporter&apos;s latest data: works</system-out>
        </testcase>
        <testcase name="graph/shared-memory[mechanism=vmm]" classname="system" time="2.539">
            <system-out>A graph works on imported memory, and each launch sees the exporter&apos;s latest data: works</system-out>
        </testcase>
        <testcase name="graph/shared-memory[mechanism=pool]" classname="system" time="2.920">
            <system-out>A graph works on imported memory, and each launch sees the exporter&apos;s latest data: works</system-out>
        </testcase>
        <testcase name="graph/waits-for-outside-event" classname="system" time="2.618">
            <system-out>A capture cannot make an ordinary wait for an event that was recorded outside it: refused, 905</system-out>
        </testcase>
        <testcase name="graph/waits-for-shared-event" classname="system" time="2.578">
            <system-out>A graph can wait for another process&apos;s event, as an external wait: works</system-out>
        </testcase>
        <testcase name="green/across-processes[mechanism=ipc]" classname="system" time="2.778">
            <system-out>Two processes share memory from inside green contexts: works</system-out>
        </testcase>
        <testcase name="green/across-processes[mechanism=vmm]" classname="system" time="2.692">
            <system-out>Two processes share memory from inside green contexts: works</system-out>
        </testcase>
        <testcase name="green/across-processes[mechanism=pool]" classname="system" time="2.759">
            <system-out>Two processes share memory from inside green contexts: works</system-out>
        </testcase>
        <testcase name="green/event-orders-work" classname="system" time="2.686">
            <system-out>An event makes a whole green context wait for a stream of the primary one: works</system-out>
        </testcase>
        <testcase name="green/graph-outside" classname="system" time="2.325">
            <system-out>A graph that was captured on a green context&apos;s stream runs on the primary context&apos;s: works</system-out>
        </testcase>
        <testcase name="green/moves-between-threads" classname="system" time="2.295">
            <system-out>A green context moves to another thread, with its streams: works</system-out>
        </testcase>
        <testcase name="green/opens-handle-again" classname="system" time="2.348">
            <system-out>A handle that is open in the primary context opens again in a green one, at the same address: works</system-out>
        </testcase>
        <testcase name="green/retains-primary" classname="system" time="3.318">
            <system-out>A green context keeps the primary context alive, and no longer: works</system-out>
        </testcase>
        <testcase name="green/shared-event" classname="system" time="2.074">
            <system-out>A green context&apos;s stream can wait for an event that the primary context imported: works</system-out>
        </testcase>
        <testcase name="green/shares-primary-memory" classname="system" time="1.930">
            <system-out>A green context uses the primary context&apos;s memory, and what it allocates outlives it: works</system-out>
        </testcase>
        <testcase name="green/synchronize-is-one-way[waiter=green]" classname="system" time="2.040">
            <system-out>Synchronising a green context does not wait for the primary one, which does wait for it: works</system-out>
        </testcase>
        <testcase name="green/synchronize-is-one-way[waiter=primary]" classname="system" time="2.175">
            <system-out>Synchronising a green context does not wait for the primary one, which does wait for it: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=context,mechanism=pointer]" classname="system" time="3.804">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=process,mechanism=ipc]" classname="system" time="1.829">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=context,mechanism=vmm]" classname="system" time="3.769">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=process,mechanism=vmm]" classname="system" time="2.384">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=context,mechanism=vmm-host]" classname="system" time="4.630">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=process,mechanism=vmm-host]" classname="system" time="2.833">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=process,mechanism=pool]" classname="system" time="2.959">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/exporter-exits[boundary=process,mechanism=ipc]" classname="system" time="3.121">
            <system-out>An import stays usable after the exporter exits: works</system-out>
        </testcase>
        <testcase name="grid/exporter-exits[boundary=process,mechanism=vmm]" classname="system" time="2.919">
            <system-out>An import stays usable after the exporter exits: works</system-out>
        </testcase>
        <testcase name="grid/exporter-exits[boundary=process,mechanism=vmm-host]" classname="system" time="3.190">
            <system-out>An import stays usable after the exporter exits: works</system-out>
        </testcase>
        <testcase name="grid/exporter-exits[boundary=process,mechanism=pool]" classname="system" time="3.099">
            <system-out>An import stays usable after the exporter exits: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=thread,mechanism=pointer]" classname="system" time="2.511">
            <system-out>A raw pointer is refused once its owner has freed the memory: refused, 1</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=process,mechanism=ipc]" classname="system" time="2.654">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=thread,mechanism=vmm]" classname="system" time="2.711">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=process,mechanism=vmm]" classname="system" time="2.634">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=thread,mechanism=vmm-host]" classname="system" time="2.463">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=process,mechanism=vmm-host]" classname="system" time="2.859">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=process,mechanism=pool]" classname="system" time="3.077">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-killed[boundary=process,mechanism=ipc]" classname="system" time="2.750">
            <system-out>An import stays usable after the exporter is killed: works</system-out>
        </testcase>
        <testcase name="grid/exporter-killed[boundary=process,mechanism=vmm]" classname="system" time="2.972">
            <system-out>An import stays usable after the exporter is killed: works</system-out>
        </testcase>
        <testcase name="grid/exporter-killed[boundary=process,mechanism=vmm-host]" classname="system" time="2.831">
            <system-out>An import stays usable after the exporter is killed: works</system-out>
        </testcase>
        <testcase name="grid/exporter-killed[boundary=process,mechanism=pool]" classname="system" time="3.261">
            <system-out>An import stays usable after the exporter is killed: works</system-out>
        </testcase>
        <testcase name="grid/fork-server[boundary=fork,mechanism=ipc]" classname="system" time="5.170">
            <system-out>A worker forked from a server that never initialised CUDA can import: works</system-out>
        </testcase>
        <testcase name="grid/fork-server[boundary=fork,mechanism=vmm]" classname="system" time="4.697">
            <system-out>A worker forked from a server that never initialised CUDA can import: works</system-out>
        </testcase>
        <testcase name="grid/fork-server[boundary=fork,mechanism=pool]" classname="system" time="5.784">
            <system-out>A worker forked from a server that never initialised CUDA can import: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=process,mechanism=ipc]" classname="system" time="2.338">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=container,mechanism=ipc]" classname="system" time="2.224">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=process,mechanism=vmm]" classname="system" time="2.483">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=container,mechanism=vmm]" classname="system" time="2.911">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=process,mechanism=vmm-host]" classname="system" time="3.342">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=container,mechanism=vmm-host]" classname="system" time="3.304">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=process,mechanism=pool]" classname="system" time="3.276">
            <system-out>A pool pointer that was imported twice survives the first free only from driver 595: refused, 1</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=container,mechanism=pool]" classname="system" time="3.142">
            <system-out>A pool pointer that was imported twice survives the first free only from driver 595: refused, 1</system-out>
        </testcase>
        <testcase name="grid/importer-killed[boundary=process,mechanism=ipc]" classname="system" time="3.048">
            <system-out>The exporter keeps its memory, and can free it, after an importer is killed: works</system-out>
        </testcase>
        <testcase name="grid/importer-killed[boundary=process,mechanism=vmm]" classname="system" time="3.361">
            <system-out>The exporter keeps its memory, and can free it, after an importer is killed: works</system-out>
        </testcase>
        <testcase name="grid/importer-killed[boundary=process,mechanism=vmm-host]" classname="system" time="3.357">
            <system-out>The exporter keeps its memory, and can free it, after an importer is killed: works</system-out>
        </testcase>
        <testcase name="grid/importer-killed[boundary=process,mechanism=pool]" classname="system" time="3.057">
            <system-out>The exporter keeps its memory, and can free it, after an importer is killed: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=context,mechanism=pointer]" classname="system" time="4.435">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=process,mechanism=ipc]" classname="system" time="2.795">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=context,mechanism=vmm]" classname="system" time="4.450">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=process,mechanism=vmm]" classname="system" time="2.494">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=context,mechanism=vmm-host]" classname="system" time="4.630">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=process,mechanism=vmm-host]" classname="system" time="2.836">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=process,mechanism=pool]" classname="system" time="3.170">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/memory-returned[boundary=process,mechanism=ipc]" classname="system" time="0.524">
            <system-out>Shared memory goes back to the device at the last close, and no sooner: works</system-out>
        </testcase>
        <testcase name="grid/memory-returned[boundary=process,mechanism=vmm]" classname="system" time="0.521">
            <system-out>Shared memory goes back to the device at the last close, and no sooner: works</system-out>
        </testcase>
        <testcase name="grid/memory-returned[boundary=process,mechanism=pool]" classname="system" time="0.533">
            <system-out>Shared memory goes back to the device at the last close, and no sooner: works</system-out>
        </testcase>
        <testcase name="grid/re-export[boundary=process,mechanism=ipc]" classname="system" time="2.965">
            <system-out>An importer cannot export what it imported: refused, 1</system-out>
        </testcase>
        <testcase name="grid/re-export[boundary=process,mechanism=vmm]" classname="system" time="3.112">
            <system-out>An importer cannot export what it imported: refused, 1</system-out>
        </testcase>
        <testcase name="grid/re-export[boundary=process,mechanism=vmm-host]" classname="system" time="3.158">
            <system-out>An importer cannot export what it imported: refused, 1</system-out>
        </testcase>
        <testcase name="grid/re-export[boundary=process,mechanism=pool]" classname="system" time="3.284">
            <system-out>An importer cannot export what it imported: refused, 1</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=process,mechanism=ipc]" classname="system" time="3.868">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=container,mechanism=ipc]" classname="system" time="3.372">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=process,mechanism=vmm]" classname="system" time="3.728">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=container,mechanism=vmm]" classname="system" time="3.405">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=process,mechanism=vmm-host]" classname="system" time="3.379">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=container,mechanism=vmm-host]" classname="system" time="3.416">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=process,mechanism=pool]" classname="system" time="3.403">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=container,mechanism=pool]" classname="system" time="2.874">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=pointer]" classname="system" time="2.424">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=pointer]" classname="system" time="3.911">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=pointer]" classname="system" time="2.310">
            <system-out>A raw pointer is refused in another process: refused, 1</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=pointer]" classname="system" time="2.328">
            <system-out>A child that was forked after CUDA was used can import nothing: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=pointer]" classname="system" time="2.311">
            <system-out>A raw pointer is refused in another process: refused, 1</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=ipc]" classname="system" time="2.171">
            <system-out>An IPC handle does not open in the process that exported it: refused, 201</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=ipc]" classname="system" time="4.017">
            <system-out>An IPC handle does not open in the process that exported it: refused, 201</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=ipc]" classname="system" time="2.317">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=ipc]" classname="system" time="1.835">
            <system-out>A child that was forked after CUDA was used can import nothing: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=ipc]" classname="system" time="2.556">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=vmm]" classname="system" time="2.538">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=vmm]" classname="system" time="4.030">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=vmm]" classname="system" time="2.401">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=vmm]" classname="system" time="2.136">
            <system-out>A child that was forked after CUDA was used can import nothing: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=vmm]" classname="system" time="2.456">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=vmm-host]" classname="system" time="2.393">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=vmm-host]" classname="system" time="4.048">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=vmm-host]" classname="system" time="2.429">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=vmm-host]" classname="system" time="1.997">
            <system-out>A child that was forked after CUDA was used can import nothing: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=vmm-host]" classname="system" time="2.446">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=pool]" classname="system" time="2.118">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=pool]" classname="system" time="4.028">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=pool]" classname="system" time="2.677">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=pool]" classname="system" time="2.050">
            <system-out>A child that was forked after CUDA was used can import nothing: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=pool]" classname="system" time="2.832">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=thread,mechanism=pointer]" classname="system" time="2.198">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=process,mechanism=ipc]" classname="system" time="3.157">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=thread,mechanism=vmm]" classname="system" time="3.187">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=process,mechanism=vmm]" classname="system" time="3.460">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=thread,mechanism=vmm-host]" classname="system" time="3.155">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=process,mechanism=vmm-host]" classname="system" time="3.433">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=process,mechanism=pool]" classname="system" time="3.215">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="host/cpu-as-device" classname="system" time="2.733">
            <system-out>CU_DEVICE_CPU is refused as a device id, and the host cannot be granted access to device memory: crashes</system-out>
        </testcase>
        <testcase name="host/hybrid-bandwidth" classname="system" time="0.896">
            <system-out>Memsets, copies and kernels write all of a 2 GiB range that is half device and half host memory: works</system-out>
        </testcase>
        <testcase name="host/hybrid-range" classname="system" time="2.832">
            <system-out>One range can join device and host memory, and the CPU can be granted only the host half: works</system-out>
        </testcase>
        <testcase name="host/hybrid-span" classname="system" time="2.346">
            <system-out>From driver 550.54.14, one memset or copy can span the device half and the host half: works</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemCreate,location=HOST]" classname="system" time="2.241">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: refused, 1</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemCreate,location=HOST_NUMA]" classname="system" time="1.934">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: works</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemCreate,location=HOST_NUMA_CURRENT]" classname="system" time="1.871">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: refused, 1</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemPoolCreate,location=HOST]" classname="system" time="1.957">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: refused, 1</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemPoolCreate,location=HOST_NUMA]" classname="system" time="1.755">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: works</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemPoolCreate,location=HOST_NUMA_CURRENT]" classname="system" time="1.708">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: refused, 1</system-out>
        </testcase>
        <testcase name="host/numa-shared" classname="system" time="1.718">
            <system-out>Another process can import host VMM memory and use it from its CPU: works</system-out>
        </testcase>
        <testcase name="host/numa-without-host-access" classname="system" time="1.592">
            <system-out>A CPU load from host VMM memory crashes if only the GPU was granted access: crashes, SIGSEGV</system-out>
        </testcase>
        <testcase name="host/since-12-2" classname="system" time="1.750">
            <system-out>From CUDA 12.2 VMM can allocate host memory, with the same 2 MiB granularity as device memory: works</system-out>
        </testcase>
        <testcase name="init/before-init" classname="system" time="0.305">
            <system-out>Nothing but the version query works before cuInit: refused, 101</system-out>
        </testcase>
        <testcase name="init/no-context" classname="system" time="0.244">
            <system-out>VMM and pools work with no context, while cuMemAlloc, streams and events need one: works</system-out>
        </testcase>
        <testcase name="init/no-visible-device" classname="system" time="0.422">
            <system-out>With CUDA_VISIBLE_DEVICES empty, cuInit fails and the driver stays uninitialised: refused, 100</system-out>
        </testcase>
        <testcase name="ipc/close-own-pointer" classname="system" time="1.558">
            <system-out>The exporter cannot close its own pointer, and trying does no harm: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=device]" classname="system" time="1.427">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: works</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=pitch]" classname="system" time="1.606">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: works</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=managed]" classname="system" time="1.533">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=pinned]" classname="system" time="1.416">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=registered]" classname="system" time="1.416">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=async]" classname="system" time="1.661">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=vmm]" classname="system" time="1.502">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/exporter-exits-before-open" classname="system" time="2.460">
            <system-out>A handle cannot be opened after its exporter has exited: refused, 400</system-out>
        </testcase>
        <testcase name="ipc/exporter-killed-while-open" classname="system" time="2.522">
            <system-out>A killed exporter&apos;s memory stays usable, but its handle opens for no one new: works</system-out>
        </testcase>
        <testcase name="ipc/freed-before-open" classname="system" time="2.661">
            <system-out>A stale handle fails to open, until the address is exported again and it opens the new data: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/freed-while-open" classname="system" time="3.106">
            <system-out>An import that was left open keeps the old data, and does not block the exporter&apos;s next buffer: works</system-out>
        </testcase>
        <testcase name="ipc/handle-kinds-mixed" classname="system" time="3.014">
            <system-out>A memory handle does not open as an event, nor an event handle as memory: refused, 205</system-out>
        </testcase>
        <testcase name="ipc/handles-are-stable" classname="system" time="2.590">
            <system-out>One allocation always exports the same bytes, and another allocation exports different ones: works</system-out>
        </testcase>
        <testcase name="ipc/importer-faults" classname="system" time="5.278">
            <system-out>An importer&apos;s kernel fault spares the exporter, and a reset does not cure the importer: as expected</system-out>
        </testcase>
        <testcase name="ipc/importer-misuse" classname="system" time="2.842">
            <system-out>An importer can neither export nor free the memory, and trying does no harm: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/interior-pointer" classname="system" time="2.777">
            <system-out>Exporting an interior pointer shares the whole allocation, and the importer gets its base: works</system-out>
        </testcase>
        <testcase name="ipc/null-arguments" classname="system" time="3.125">
            <system-out>Memory and event exports and opens refuse null arguments: as expected</system-out>
        </testcase>
        <testcase name="ipc/open-flags-and-no-context" classname="system" time="2.720">
            <system-out>Opening a handle needs a current context and exactly the lazy peer access flag: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/open-in-second-context" classname="system" time="4.373">
            <system-out>Only one context in a process can open a handle, though others can copy from the import: refused, 400</system-out>
        </testcase>
        <testcase name="ipc/open-twice" classname="system" time="3.032">
            <system-out>Opening a handle twice gives one address, which lasts until the second close: works</system-out>
        </testcase>
        <testcase name="ipc/open-twice-v1-symbol" classname="system" time="2.850">
            <system-out>The original cuIpcOpenMemHandle symbol refuses a second open: refused, 208</system-out>
        </testcase>
        <testcase name="ipc/pointer-past-end" classname="system" time="2.448">
            <system-out>A pointer beyond the allocation cannot be exported: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/round-trip" classname="system" time="2.931">
            <system-out>A kernel in a second process updates memory through an IPC handle: works</system-out>
        </testcase>
        <testcase name="ipc/same-process" classname="system" time="4.599">
            <system-out>A process cannot open its own handle, in any context: refused, 201</system-out>
        </testcase>
        <testcase name="ipc/sizes[size=4]" classname="system" time="2.597">
            <system-out>An import has exactly the size that was allocated: works</system-out>
        </testcase>
        <testcase name="ipc/sizes[size=40000]" classname="system" time="2.532">
            <system-out>An import has exactly the size that was allocated: works</system-out>
        </testcase>
        <testcase name="ipc/sizes[size=3145728]" classname="system" time="3.055">
            <system-out>An import has exactly the size that was allocated: works</system-out>
        </testcase>
        <testcase name="ipc/small-allocations" classname="system" time="2.909">
            <system-out>Exporting a small allocation exposes its neighbours to the importer&apos;s kernels: hazard</system-out>
        </testcase>
        <testcase name="ipc/zeroed-handle" classname="system" time="2.703">
            <system-out>An all-zero handle and a null pointer are refused: refused, 1</system-out>
        </testcase>
        <testcase name="isolation/both-are-pid-1" classname="system" time="0.546">
            <system-out>Legacy handles do not open between containers whose processes have the same id, but descriptors do: refused, 201</system-out>
        </testcase>
        <testcase name="isolation/container-exports[mechanism=ipc]" classname="system" time="2.853">
            <system-out>A container can export memory to a process outside it: works</system-out>
        </testcase>
        <testcase name="isolation/container-exports[mechanism=vmm]" classname="system" time="3.141">
            <system-out>A container can export memory to a process outside it: works</system-out>
        </testcase>
        <testcase name="isolation/container-exports[mechanism=vmm-host]" classname="system" time="2.961">
            <system-out>A container can export memory to a process outside it: works</system-out>
        </testcase>
        <testcase name="isolation/container-exports[mechanism=pool]" classname="system" time="2.788">
            <system-out>A container can export memory to a process outside it: works</system-out>
        </testcase>
        <testcase name="isolation/ipc-namespace" classname="system" time="3.132">
            <system-out>Everything can be shared into another IPC namespace: works</system-out>
        </testcase>
        <testcase name="isolation/net-namespace" classname="system" time="3.174">
            <system-out>Everything can be shared into another network namespace: works</system-out>
        </testcase>
        <testcase name="isolation/numa-calls-forbidden" classname="system" time="2.827">
            <system-out>Host NUMA memory can be allocated though seccomp blocks the NUMA system calls: works</system-out>
        </testcase>
        <testcase name="isolation/other-user" classname="system" time="3.103">
            <system-out>Another user can import memory, but not events: refused, 205</system-out>
        </testcase>
        <testcase name="isolation/pid-namespace" classname="system" time="3.012">
            <system-out>Everything can be shared into another PID namespace, if the two process ids differ: works</system-out>
        </testcase>
        <testcase name="isolation/pidfd-across-pid-namespaces" classname="system" time="2.394">
            <system-out>pidfd_getfd cannot take a descriptor from outside the PID namespace: refused, ESRCH</system-out>
        </testcase>
        <testcase name="isolation/pidfd-forbidden" classname="system" time="2.604">
            <system-out>Where seccomp blocks pidfd_getfd, a descriptor cannot be taken, but can still be sent: refused, EPERM</system-out>
        </testcase>
        <testcase name="isolation/private-dev-shm" classname="system" time="2.665">
            <system-out>A private /dev/shm stops events from being shared, but not memory: refused, 205</system-out>
        </testcase>
        <testcase name="isolation/rootless-container" classname="system" time="2.692">
            <system-out>A container with its own PIDs, IPC, network and /dev/shm can import memory, but not events: refused, 205</system-out>
        </testcase>
        <testcase name="lifetime/dead-exporter" classname="system" time="0.514">
            <system-out>A killed exporter&apos;s memory stays allocated until the importer closes it: hazard</system-out>
        </testcase>
        <testcase name="lifetime/free-memory" classname="system" time="0.323">
            <system-out>An open descriptor holds an allocation&apos;s memory after its handle is released: hazard</system-out>
        </testcase>
        <testcase name="lifetime/mapping-holds-memory" classname="system" time="0.508">
            <system-out>A forgotten mapping holds the memory after every handle and descriptor is gone: hazard</system-out>
        </testcase>
        <testcase name="managed/across-threads[boundary=thread]" classname="system" time="2.210">
            <system-out>One thread&apos;s CPU and another&apos;s kernel take turns on managed memory, even from another context: works</system-out>
        </testcase>
        <testcase name="managed/across-threads[boundary=context]" classname="system" time="3.134">
            <system-out>One thread&apos;s CPU and another&apos;s kernel take turns on managed memory, even from another context: works</system-out>
        </testcase>
        <testcase name="managed/attached-to-stream" classname="system" time="1.802">
            <system-out>Memory that is attached to one thread&apos;s stream keeps its data, and cannot be attached to the legacy stream: as expected</system-out>
        </testcase>
        <testcase name="managed/cpu-during-kernel" classname="system" time="2.430">
            <system-out>A thread can write managed memory while another&apos;s kernel is reading it: works</system-out>
        </testcase>
        <testcase name="managed/read-mostly-copies" classname="system" time="1.756">
            <system-out>One thread&apos;s write ends the read-only copy that another has prefetched to the GPU: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=device,boundary=thread]" classname="system" time="1.648">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=device,boundary=context]" classname="system" time="2.714">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=pitch,boundary=thread]" classname="system" time="1.651">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=pitch,boundary=context]" classname="system" time="2.810">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=managed,boundary=thread]" classname="system" time="1.649">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=managed,boundary=context]" classname="system" time="2.836">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=pinned,boundary=thread]" classname="system" time="1.548">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=pinned,boundary=context]" classname="system" time="2.930">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=registered,boundary=thread]" classname="system" time="1.563">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=registered,boundary=context]" classname="system" time="3.185">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=async,boundary=thread]" classname="system" time="1.794">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=async,boundary=context]" classname="system" time="3.071">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=vmm,boundary=thread]" classname="system" time="1.761">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=vmm,boundary=context]" classname="system" time="3.355">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/copy-across-registrations[second=registered]" classname="system" time="1.518">
            <system-out>One copy cannot cross from a registered piece of host memory into the next piece: refused, 1</system-out>
        </testcase>
        <testcase name="memory/copy-across-registrations[second=pageable]" classname="system" time="1.709">
            <system-out>One copy cannot cross from a registered piece of host memory into the next piece: refused, 1</system-out>
        </testcase>
        <testcase name="memory/free-async-any-allocator[allocator=cuMemAllocHost]" classname="system" time="1.772">
            <system-out>From driver 595, cuMemFreeAsync also frees pinned and managed memory: refused, 1</system-out>
        </testcase>
        <testcase name="memory/free-async-any-allocator[allocator=cuMemAllocManaged]" classname="system" time="1.669">
            <system-out>From driver 595, cuMemFreeAsync also frees pinned and managed memory: refused, 801</system-out>
        </testcase>
        <testcase name="memory/handle-types[mechanism=ipc]" classname="system" time="1.835">
            <system-out>A pointer&apos;s attributes say which descriptors it can be exported as: works</system-out>
        </testcase>
        <testcase name="memory/handle-types[mechanism=vmm]" classname="system" time="1.775">
            <system-out>A pointer&apos;s attributes say which descriptors it can be exported as: works</system-out>
        </testcase>
        <testcase name="memory/handle-types[mechanism=vmm-host]" classname="system" time="1.773">
            <system-out>A pointer&apos;s attributes say which descriptors it can be exported as: works</system-out>
        </testcase>
        <testcase name="memory/handle-types[mechanism=pool]" classname="system" time="1.797">
            <system-out>A pointer&apos;s attributes say which descriptors it can be exported as: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=device]" classname="system" time="1.434">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=pitch]" classname="system" time="1.437">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=managed]" classname="system" time="1.621">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=pinned]" classname="system" time="1.686">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=registered]" classname="system" time="1.644">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=async]" classname="system" time="1.642">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=vmm]" classname="system" time="1.994">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/pinned-is-mapped" classname="system" time="1.819">
            <system-out>Pinned host memory has one address for the CPU and the GPU: works</system-out>
        </testcase>
        <testcase name="memory/range-of-import[mechanism=ipc]" classname="system" time="2.208">
            <system-out>An address inside an import leads back to its base and size: works</system-out>
        </testcase>
        <testcase name="memory/range-of-import[mechanism=vmm]" classname="system" time="2.326">
            <system-out>An address inside an import leads back to its base and size: works</system-out>
        </testcase>
        <testcase name="memory/range-of-import[mechanism=pool]" classname="system" time="2.193">
            <system-out>An address inside an import leads back to its base and size: works</system-out>
        </testcase>
        <testcase name="memory/range-without-gpu-access" classname="system" time="2.105">
            <system-out>From driver 590, cuMemGetAddressRange knows host memory that only the CPU can reach: refused, 500</system-out>
        </testcase>
        <testcase name="memory/register-twice" classname="system" time="2.142">
            <system-out>Host memory can be registered once in a process, whichever thread asks: refused, 712</system-out>
        </testcase>
        <testcase name="memory/registration-outlives-munmap" classname="system" time="2.221">
            <system-out>A registration outlives munmap, so the next mapping at that address cannot be registered: refused, 712</system-out>
        </testcase>
        <testcase name="memory/sync-memops" classname="system" time="2.192">
            <system-out>SYNC_MEMOPS can be set on cuMemAlloc memory, but not on a VMM mapping: refused, 801</system-out>
        </testcase>
        <testcase name="mixed-driver/exporter-on-installed" classname="system" time="2.468">
            <system-out>A process on the libcuda under test imports everything from one on the installed libcuda: works</system-out>
        </testcase>
        <testcase name="mixed-driver/importer-counts-references" classname="system" time="2.172">
            <system-out>The importer&apos;s libcuda, not the exporter&apos;s, decides whether pool imports are counted: refused, 1</system-out>
        </testcase>
        <testcase name="mixed-driver/importer-on-installed" classname="system" time="2.337">
            <system-out>A process on the installed libcuda imports everything from one on the libcuda under test: works</system-out>
        </testcase>
        <testcase name="multi-gpu/counter[kernel=atomic_add]" classname="system" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>Blocks on two GPUs keep a shared counter exact with atomics or a lock, but not with plain increments: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/counter[kernel=locked_add]" classname="system" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>Blocks on two GPUs keep a shared counter exact with atomics or a lock, but not with plain increments: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/counter[kernel=racy_add]" classname="system" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>Blocks on two GPUs keep a shared counter exact with atomics or a lock, but not with plain increments: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/event-orders-work" classname="system" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>Across two GPUs too, a shared event orders work only if the record is issued before the wait: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/hidden-device[mechanism=ipc]" classname="system" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>Memory cannot be imported by a process that cannot see its GPU: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/hidden-device[mechanism=vmm]" classname="system" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>Memory cannot be imported by a process that cannot see its GPU: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/ipc-importers" classname="system" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>Importers on two GPUs share one legacy handle, which enables peer access by itself: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/nccl-peer-to-peer[mechanism=ipc]" classname="system" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>NCCL&apos;s ranks on two GPUs can write into each other&apos;s buffers: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/nccl-peer-to-peer[mechanism=vmm]" classname="system" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>NCCL&apos;s ranks on two GPUs can write into each other&apos;s buffers: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/peer-access" classname="system" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>Peer access is enabled once, in one direction, and lets a kernel use another GPU&apos;s memory: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/pool-access" classname="system" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>An importer grants and revokes a pool&apos;s peer access itself, and inherits none: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/vllm-all-reduce[mechanism=ipc]" classname="system" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>vLLM&apos;s ranks on two GPUs can read each other&apos;s buffers from inside a graph: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/vllm-all-reduce[mechanism=vmm]" classname="system" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>vLLM&apos;s ranks on two GPUs can read each other&apos;s buffers from inside a graph: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/vmm-access" classname="system" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>An import is reachable only from the GPUs that were granted access: not tested</system-out>
        </testcase>
        <testcase name="multicast/nccl-nvls" classname="system" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>NCCL&apos;s ranks on two GPUs can bind their memory to one multicast object, and map it: not tested</system-out>
        </testcase>
        <testcase name="multicast/needs-the-attribute" classname="system" time="2.038">
            <system-out>Where MULTICAST_SUPPORTED is 0, even the granularity query is refused: refused, 801</system-out>
        </testcase>
        <testcase name="opengl/buffer" classname="system" time="3.014">
            <system-out>CUDA maps an OpenGL buffer, and each sees what the other wrote: works</system-out>
        </testcase>
        <testcase name="opengl/deleted-buffer" classname="system" time="2.790">
            <system-out>A buffer that OpenGL has deleted cannot be registered: refused, 400</system-out>
        </testcase>
        <testcase name="opengl/mapping-rules" classname="system" time="2.698">
            <system-out>A resource has a pointer only while it is mapped, and is mapped only once: works</system-out>
        </testcase>
        <testcase name="opengl/needs-its-context[boundary=thread]" classname="system" time="2.287">
            <system-out>A buffer cannot be registered from a thread or process in which its OpenGL context is not current: refused, 219</system-out>
        </testcase>
        <testcase name="opengl/needs-its-context[boundary=process]" classname="system" time="1.977">
            <system-out>A buffer cannot be registered from a thread or process in which its OpenGL context is not current: refused, 219</system-out>
        </testcase>
        <testcase name="opengl/no-ipc-handle" classname="system" time="2.244">
            <system-out>A mapped OpenGL buffer cannot be passed on as an IPC handle: refused, 1</system-out>
        </testcase>
        <testcase name="opengl/pointer-in-other-thread" classname="system" time="2.033">
            <system-out>A thread with no OpenGL context can use a buffer that another has mapped: works</system-out>
        </testcase>
        <testcase name="opengl/texture" classname="system" time="2.517">
            <system-out>CUDA reads and writes an OpenGL texture as an array: works</system-out>
        </testcase>
        <testcase name="opengl/through-vulkan" classname="system" time="7.095">
            <system-out>OpenGL in one process and CUDA in another meet in memory that Vulkan made: works</system-out>
        </testcase>
        <testcase name="opengl/vmm-to-opengl[boundary=thread]" classname="system" time="2.733">
            <system-out>OpenGL imports a VMM allocation, and each sees what the other writes: works</system-out>
        </testcase>
        <testcase name="opengl/vmm-to-opengl[boundary=process]" classname="system" time="3.409">
            <system-out>OpenGL imports a VMM allocation, and each sees what the other writes: works</system-out>
        </testcase>
        <testcase name="pool/current-pool" classname="system" time="1.916">
            <system-out>cuMemAllocAsync gives shareable memory once a shareable pool is the device&apos;s current pool: works</system-out>
        </testcase>
        <testcase name="pool/describes-itself" classname="system" time="2.011">
            <system-out>From CUDA 13.2, an importer can ask a pool where its memory is: refused, 1</system-out>
        </testcase>
        <testcase name="pool/destroy-before-free-crashes" classname="system" time="21.385">
            <system-out>Destroying a pool before its memory is freed crashes a later pool, in most processes: crashes, SIGSEGV; a crash or a hang in 8 of 8 trials</system-out>
        </testcase>
        <testcase name="pool/destroy-import-in-use" classname="system" time="2.077">
            <system-out>An imported pool cannot be destroyed while a pointer from it is imported: refused, 1</system-out>
        </testcase>
        <testcase name="pool/export-pool-first" classname="system" time="1.967">
            <system-out>A pointer can be exported only after its pool, and neither passes for another kind of handle: works</system-out>
        </testcase>
        <testcase name="pool/exporter-killed" classname="system" time="2.472">
            <system-out>A pointer can be imported after the pool&apos;s exporter is killed: works</system-out>
        </testcase>
        <testcase name="pool/free-in-stream-order" classname="system" time="2.950">
            <system-out>An importer can free on a stream, and an event orders the exporter&apos;s free after it: works</system-out>
        </testcase>
        <testcase name="pool/freed-before-import" classname="system" time="2.528">
            <system-out>A pointer still imports, with its data, after the exporter frees it and trims the pool: works</system-out>
        </testcase>
        <testcase name="pool/grant-before-import[grant=before]" classname="system" time="2.986">
            <system-out>Granting the GPU access to an imported host pool before importing a pointer breaks the process&apos;s next pool: refused, 2</system-out>
        </testcase>
        <testcase name="pool/grant-before-import[grant=after]" classname="system" time="2.842">
            <system-out>Granting the GPU access to an imported host pool after importing a pointer leaves the next pool unharmed: works</system-out>
        </testcase>
        <testcase name="pool/host-access-is-not-inherited" classname="system" time="2.630">
            <system-out>An importer does not inherit the GPU access that the exporter granted on a host pool: as expected</system-out>
        </testcase>
        <testcase name="pool/host-numa" classname="system" time="2.799">
            <system-out>An import from a host pool is readable by the CPU, but a later grant does not open it to copies: as expected</system-out>
        </testcase>
        <testcase name="pool/import-pool-twice" classname="system" time="2.962">
            <system-out>Importing one pool twice gives the same pool: works</system-out>
        </testcase>
        <testcase name="pool/import-twice" classname="system" time="2.667">
            <system-out>From driver 595, a pool pointer that was imported twice needs two frees: refused, 1</system-out>
        </testcase>
        <testcase name="pool/import-twice-host" classname="system" time="2.921">
            <system-out>From driver 595, a host pool&apos;s pointer can be imported twice: refused, 208</system-out>
        </testcase>
        <testcase name="pool/importer-limits" classname="system" time="2.862">
            <system-out>An imported pool cannot allocate, become the device&apos;s pool or be exported: refused, 1</system-out>
        </testcase>
        <testcase name="pool/managed-is-synchronous" classname="system" time="2.674">
            <system-out>A managed pool&apos;s memory starts with SYNC_MEMOPS set, as other managed memory does: works</system-out>
        </testcase>
        <testcase name="pool/not-shareable" classname="system" time="2.507">
            <system-out>The default pool, and a pool made with no handle type, cannot be shared: refused, 1</system-out>
        </testcase>
        <testcase name="pool/null-arguments" classname="system" time="2.547">
            <system-out>Pool export and import refuse null arguments and a wrong handle type: as expected</system-out>
        </testcase>
        <testcase name="pool/round-trip" classname="system" time="2.505">
            <system-out>A second process imports a pool, then a pointer, and its kernel updates the memory: works</system-out>
        </testcase>
        <testcase name="pool/several-pools" classname="system" time="2.801">
            <system-out>Buffers from several pools can be imported side by side: works</system-out>
        </testcase>
        <testcase name="pool/usage-and-trim" classname="system" time="2.602">
            <system-out>A pool counts what is in use, and keeps freed memory up to its threshold until it is trimmed: works</system-out>
        </testcase>
        <testcase name="pool/wrong-pool" classname="system" time="2.634">
            <system-out>Export data is refused if it is all zeros or meets another pool: refused, 1</system-out>
        </testcase>
        <testcase name="process/copy-through-host[boundary=context]" classname="system" time="4.557">
            <system-out>A copy through host memory carries data to any other context or process: works</system-out>
        </testcase>
        <testcase name="process/copy-through-host[boundary=process]" classname="system" time="2.844">
            <system-out>A copy through host memory carries data to any other context or process: works</system-out>
        </testcase>
        <testcase name="process/copy-through-host[boundary=container]" classname="system" time="2.545">
            <system-out>A copy through host memory carries data to any other context or process: works</system-out>
        </testcase>
        <testcase name="process/raw-pointer" classname="system" time="2.861">
            <system-out>Another process cannot use a device pointer: refused, 1</system-out>
        </testcase>
        <testcase name="process/raw-pointer-aliases-own" classname="system" time="2.730">
            <system-out>Two processes that allocate alike get different addresses: refused, 1</system-out>
        </testcase>
        <testcase name="process/raw-pointer-in-kernel" classname="system" time="2.971">
            <system-out>A kernel that uses another process&apos;s pointer faults, and harms only its own process: refused, 700</system-out>
        </testcase>
        <testcase name="race/import-against-last-release[mechanism=vmm]" classname="system" time="3.242">
            <system-out>An import that races the exporter&apos;s last release gets the data, because the descriptor holds it: works</system-out>
        </testcase>
        <testcase name="race/import-against-last-release[mechanism=vmm-host]" classname="system" time="3.842">
            <system-out>An import that races the exporter&apos;s last release gets the data, because the descriptor holds it: works</system-out>
        </testcase>
        <testcase name="race/processes-import-at-once[mechanism=ipc]" classname="system" time="4.350">
            <system-out>Two processes can import and close one export at once, over and over: works</system-out>
        </testcase>
        <testcase name="race/processes-import-at-once[mechanism=vmm]" classname="system" time="4.871">
            <system-out>Two processes can import and close one export at once, over and over: works</system-out>
        </testcase>
        <testcase name="race/processes-import-at-once[mechanism=vmm-host]" classname="system" time="5.145">
            <system-out>Two processes can import and close one export at once, over and over: works</system-out>
        </testcase>
        <testcase name="race/processes-import-at-once[mechanism=pool]" classname="system" time="4.302">
            <system-out>Two processes can import and close one export at once, over and over: works</system-out>
        </testcase>
        <testcase name="race/threads-import-at-once[mechanism=ipc]" classname="system" time="3.623">
            <system-out>Several threads can import, read and close one export at once: works</system-out>
        </testcase>
        <testcase name="race/threads-import-at-once[mechanism=vmm]" classname="system" time="4.408">
            <system-out>Several threads can import, read and close one export at once: works</system-out>
        </testcase>
        <testcase name="race/threads-import-at-once[mechanism=vmm-host]" classname="system" time="4.539">
            <system-out>Several threads can import, read and close one export at once: works</system-out>
        </testcase>
        <testcase name="runtime/context-moves-between-threads[runtime=11]" classname="system" time="2.262">
            <system-out>A context that the runtime has used can move to another thread, with its memory and streams: works</system-out>
        </testcase>
        <testcase name="runtime/context-moves-between-threads[runtime=12]" classname="system" time="1.585">
            <system-out>A context that the runtime has used can move to another thread, with its memory and streams: works</system-out>
        </testcase>
        <testcase name="runtime/context-moves-between-threads[runtime=13]" classname="system" time="1.726">
            <system-out>A context that the runtime has used can move to another thread, with its memory and streams: works</system-out>
        </testcase>
        <testcase name="runtime/default-pool-is-private[runtime=11]" classname="system" time="0.499">
            <system-out>The pool behind cudaMallocAsync cannot be exported: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/default-pool-is-private[runtime=12]" classname="system" time="0.217">
            <system-out>The pool behind cudaMallocAsync cannot be exported: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/default-pool-is-private[runtime=13]" classname="system" time="0.259">
            <system-out>The pool behind cudaMallocAsync cannot be exported: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/device-flags-while-active[runtime=11]" classname="system" time="1.283">
            <system-out>cudaSetDeviceFlags works on a context in use, and the driver sees the flags: works</system-out>
        </testcase>
        <testcase name="runtime/device-flags-while-active[runtime=12]" classname="system" time="1.655">
            <system-out>cudaSetDeviceFlags works on a context in use, and the driver sees the flags: works</system-out>
        </testcase>
        <testcase name="runtime/device-flags-while-active[runtime=13]" classname="system" time="1.585">
            <system-out>cudaSetDeviceFlags works on a context in use, and the driver sees the flags: works</system-out>
        </testcase>
        <testcase name="runtime/driver-call-in-new-thread[runtime=11]" classname="system" time="1.487">
            <system-out>A new thread has no context for driver calls until it makes a runtime call: refused, 201</system-out>
        </testcase>
        <testcase name="runtime/driver-call-in-new-thread[runtime=12]" classname="system" time="1.725">
            <system-out>A new thread has no context for driver calls until it makes a runtime call: refused, 201</system-out>
        </testcase>
        <testcase name="runtime/driver-call-in-new-thread[runtime=13]" classname="system" time="1.549">
            <system-out>A new thread has no context for driver calls until it makes a runtime call: refused, 201</system-out>
        </testcase>
        <testcase name="runtime/event-flags[runtime=11]" classname="system" time="1.574">
            <system-out>Only an event that is interprocess and keeps no time can be exported: refused, 400</system-out>
        </testcase>
        <testcase name="runtime/event-flags[runtime=12]" classname="system" time="1.398">
            <system-out>Only an event that is interprocess and keeps no time can be exported: refused, 400</system-out>
        </testcase>
        <testcase name="runtime/event-flags[runtime=13]" classname="system" time="1.483">
            <system-out>Only an event that is interprocess and keeps no time can be exported: refused, 400</system-out>
        </testcase>
        <testcase name="runtime/event-orders-work[runtime=11]" classname="system" time="2.894">
            <system-out>An interprocess event makes one program&apos;s stream wait for another&apos;s: works</system-out>
        </testcase>
        <testcase name="runtime/event-orders-work[runtime=12]" classname="system" time="3.107">
            <system-out>An interprocess event makes one program&apos;s stream wait for another&apos;s: works</system-out>
        </testcase>
        <testcase name="runtime/event-orders-work[runtime=13]" classname="system" time="2.961">
            <system-out>An interprocess event makes one program&apos;s stream wait for another&apos;s: works</system-out>
        </testcase>
        <testcase name="runtime/follows-current-context[runtime=11]" classname="system" time="1.631">
            <system-out>The runtime works in whatever context is current, and makes no primary one: works</system-out>
        </testcase>
        <testcase name="runtime/follows-current-context[runtime=12]" classname="system" time="1.519">
            <system-out>The runtime works in whatever context is current, and makes no primary one: works</system-out>
        </testcase>
        <testcase name="runtime/follows-current-context[runtime=13]" classname="system" time="1.504">
            <system-out>The runtime works in whatever context is current, and makes no primary one: works</system-out>
        </testcase>
        <testcase name="runtime/fork-after-first-call[runtime=11]" classname="system" time="1.555">
            <system-out>A child forked after the first runtime call gets &quot;initialization error&quot;: refused, 3</system-out>
        </testcase>
        <testcase name="runtime/fork-after-first-call[runtime=12]" classname="system" time="1.709">
            <system-out>A child forked after the first runtime call gets &quot;initialization error&quot;: refused, 3</system-out>
        </testcase>
        <testcase name="runtime/fork-after-first-call[runtime=13]" classname="system" time="1.789">
            <system-out>A child forked after the first runtime call gets &quot;initialization error&quot;: refused, 3</system-out>
        </testcase>
        <testcase name="runtime/fork-after-version-query[runtime=11]" classname="system" time="0.579">
            <system-out>Asking for the runtime&apos;s version spoils a later fork only before CUDA 12: refused, 3</system-out>
        </testcase>
        <testcase name="runtime/fork-after-version-query[runtime=12]" classname="system" time="1.652">
            <system-out>Asking for the runtime&apos;s version spoils a later fork only before CUDA 12: works</system-out>
        </testcase>
        <testcase name="runtime/fork-after-version-query[runtime=13]" classname="system" time="1.488">
            <system-out>Asking for the runtime&apos;s version spoils a later fork only before CUDA 12: works</system-out>
        </testcase>
        <testcase name="runtime/free-waits[memory=device,runtime=11]" classname="system" time="1.847">
            <system-out>cudaFree and cudaFreeHost wait for another thread&apos;s kernel: works</system-out>
        </testcase>
        <testcase name="runtime/free-waits[memory=device,runtime=12]" classname="system" time="1.928">
            <system-out>cudaFree and cudaFreeHost wait for another thread&apos;s kernel: works</system-out>
        </testcase>
        <testcase name="runtime/free-waits[memory=device,runtime=13]" classname="system" time="1.965">
            <system-out>cudaFree and cudaFreeHost wait for another thread&apos;s kernel: works</system-out>
        </testcase>
        <testcase name="runtime/free-waits[memory=pinned,runtime=11]" classname="system" time="1.729">
            <system-out>cudaFree and cudaFreeHost wait for another thread&apos;s kernel: works</system-out>
        </testcase>
        <testcase name="runtime/free-waits[memory=pinned,runtime=12]" classname="system" time="1.879">
            <system-out>cudaFree and cudaFreeHost wait for another thread&apos;s kernel: works</system-out>
        </testcase>
        <testcase name="runtime/free-waits[memory=pinned,runtime=13]" classname="system" time="1.620">
            <system-out>cudaFree and cudaFreeHost wait for another thread&apos;s kernel: works</system-out>
        </testcase>
        <testcase name="runtime/implicit-primary-context[runtime=11]" classname="system" time="0.888">
            <system-out>The first call that needs a context makes the primary one, and makes it current: works</system-out>
        </testcase>
        <testcase name="runtime/implicit-primary-context[runtime=12]" classname="system" time="1.022">
            <system-out>The first call that needs a context makes the primary one, and makes it current: works</system-out>
        </testcase>
        <testcase name="runtime/implicit-primary-context[runtime=13]" classname="system" time="1.166">
            <system-out>The first call that needs a context makes the primary one, and makes it current: works</system-out>
        </testcase>
        <testcase name="runtime/ipc-by-allocator[allocator=cudaMallocManaged,runtime=11]" classname="system" time="1.296">
            <system-out>cudaIpcGetMemHandle refuses managed, pinned and stream-ordered memory: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/ipc-by-allocator[allocator=cudaMallocManaged,runtime=12]" classname="system" time="1.200">
            <system-out>cudaIpcGetMemHandle refuses managed, pinned and stream-ordered memory: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/ipc-by-allocator[allocator=cudaMallocManaged,runtime=13]" classname="system" time="1.354">
            <system-out>cudaIpcGetMemHandle refuses managed, pinned and stream-ordered memory: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/ipc-by-allocator[allocator=cudaMallocHost,runtime=11]" classname="system" time="1.409">
            <system-out>cudaIpcGetMemHandle refuses managed, pinned and stream-ordered memory: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/ipc-by-allocator[allocator=cudaMallocHost,runtime=12]" classname="system" time="1.368">
            <system-out>cudaIpcGetMemHandle refuses managed, pinned and stream-ordered memory: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/ipc-by-allocator[allocator=cudaMallocHost,runtime=13]" classname="system" time="1.359">
            <system-out>cudaIpcGetMemHandle refuses managed, pinned and stream-ordered memory: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/ipc-by-allocator[allocator=cudaMallocAsync,runtime=11]" classname="system" time="1.494">
            <system-out>cudaIpcGetMemHandle refuses managed, pinned and stream-ordered memory: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/ipc-by-allocator[allocator=cudaMallocAsync,runtime=12]" classname="system" time="1.554">
            <system-out>cudaIpcGetMemHandle refuses managed, pinned and stream-ordered memory: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/ipc-by-allocator[allocator=cudaMallocAsync,runtime=13]" classname="system" time="1.478">
            <system-out>cudaIpcGetMemHandle refuses managed, pinned and stream-ordered memory: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/ipc-free-an-import[runtime=11]" classname="system" time="2.676">
            <system-out>cudaFree refuses imported memory, and leaves it open: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/ipc-free-an-import[runtime=12]" classname="system" time="2.834">
            <system-out>cudaFree refuses imported memory, and leaves it open: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/ipc-free-an-import[runtime=13]" classname="system" time="3.296">
            <system-out>cudaFree refuses imported memory, and leaves it open: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/ipc-open-twice[runtime=11]" classname="system" time="2.876">
            <system-out>A handle that is opened twice gives one pointer, and takes two closes: works</system-out>
        </testcase>
        <testcase name="runtime/ipc-open-twice[runtime=12]" classname="system" time="2.953">
            <system-out>A handle that is opened twice gives one pointer, and takes two closes: works</system-out>
        </testcase>
        <testcase name="runtime/ipc-open-twice[runtime=13]" classname="system" time="3.245">
            <system-out>A handle that is opened twice gives one pointer, and takes two closes: works</system-out>
        </testcase>
        <testcase name="runtime/ipc-round-trip[runtime=11]" classname="system" time="3.316">
            <system-out>Two programs that use only the runtime share memory by an IPC handle: works</system-out>
        </testcase>
        <testcase name="runtime/ipc-round-trip[runtime=12]" classname="system" time="3.594">
            <system-out>Two programs that use only the runtime share memory by an IPC handle: works</system-out>
        </testcase>
        <testcase name="runtime/ipc-round-trip[runtime=13]" classname="system" time="3.347">
            <system-out>Two programs that use only the runtime share memory by an IPC handle: works</system-out>
        </testcase>
        <testcase name="runtime/ipc-same-process[runtime=11]" classname="system" time="1.773">
            <system-out>Opening a process&apos;s own handle gives &quot;invalid device context&quot;: refused, 201</system-out>
        </testcase>
        <testcase name="runtime/ipc-same-process[runtime=12]" classname="system" time="1.984">
            <system-out>Opening a process&apos;s own handle gives &quot;invalid device context&quot;: refused, 201</system-out>
        </testcase>
        <testcase name="runtime/ipc-same-process[runtime=13]" classname="system" time="1.822">
            <system-out>Opening a process&apos;s own handle gives &quot;invalid device context&quot;: refused, 201</system-out>
        </testcase>
        <testcase name="runtime/ipc-with-driver-api[runtime=11]" classname="system" time="2.942">
            <system-out>The runtime&apos;s IPC handles and the driver&apos;s are the same thing: works</system-out>
        </testcase>
        <testcase name="runtime/ipc-with-driver-api[runtime=12]" classname="system" time="3.019">
            <system-out>The runtime&apos;s IPC handles and the driver&apos;s are the same thing: works</system-out>
        </testcase>
        <testcase name="runtime/ipc-with-driver-api[runtime=13]" classname="system" time="3.037">
            <system-out>The runtime&apos;s IPC handles and the driver&apos;s are the same thing: works</system-out>
        </testcase>
        <testcase name="runtime/last-error-ignores-driver[runtime=11]" classname="system" time="1.617">
            <system-out>A driver call that fails leaves no last error: works</system-out>
        </testcase>
        <testcase name="runtime/last-error-ignores-driver[runtime=12]" classname="system" time="1.460">
            <system-out>A driver call that fails leaves no last error: works</system-out>
        </testcase>
        <testcase name="runtime/last-error-ignores-driver[runtime=13]" classname="system" time="1.556">
            <system-out>A driver call that fails leaves no last error: works</system-out>
        </testcase>
        <testcase name="runtime/last-error-is-per-thread[runtime=11]" classname="system" time="0.250">
            <system-out>One thread&apos;s last error is not another&apos;s: works</system-out>
        </testcase>
        <testcase name="runtime/last-error-is-per-thread[runtime=12]" classname="system" time="0.371">
            <system-out>One thread&apos;s last error is not another&apos;s: works</system-out>
        </testcase>
        <testcase name="runtime/last-error-is-per-thread[runtime=13]" classname="system" time="0.277">
            <system-out>One thread&apos;s last error is not another&apos;s: works</system-out>
        </testcase>
        <testcase name="runtime/last-error-outlives-success[runtime=11]" classname="system" time="1.396">
            <system-out>A failed import stays the last error through later successes, until it is read: works</system-out>
        </testcase>
        <testcase name="runtime/last-error-outlives-success[runtime=12]" classname="system" time="1.616">
            <system-out>A failed import stays the last error through later successes, until it is read: works</system-out>
        </testcase>
        <testcase name="runtime/last-error-outlives-success[runtime=13]" classname="system" time="1.655">
            <system-out>A failed import stays the last error through later successes, until it is read: works</system-out>
        </testcase>
        <testcase name="runtime/malloc-breaks-capture[mode=GLOBAL,runtime=11]" classname="system" time="1.816">
            <system-out>cudaMalloc in another thread breaks a global capture, unless that thread relaxes its mode: refused, 900</system-out>
        </testcase>
        <testcase name="runtime/malloc-breaks-capture[mode=GLOBAL,runtime=12]" classname="system" time="1.526">
            <system-out>cudaMalloc in another thread breaks a global capture, unless that thread relaxes its mode: refused, 900</system-out>
        </testcase>
        <testcase name="runtime/malloc-breaks-capture[mode=GLOBAL,runtime=13]" classname="system" time="1.671">
            <system-out>cudaMalloc in another thread breaks a global capture, unless that thread relaxes its mode: refused, 900</system-out>
        </testcase>
        <testcase name="runtime/malloc-breaks-capture[mode=RELAXED,runtime=11]" classname="system" time="1.492">
            <system-out>cudaMalloc in another thread breaks a global capture, unless that thread relaxes its mode: works</system-out>
        </testcase>
        <testcase name="runtime/malloc-breaks-capture[mode=RELAXED,runtime=12]" classname="system" time="1.422">
            <system-out>cudaMalloc in another thread breaks a global capture, unless that thread relaxes its mode: works</system-out>
        </testcase>
        <testcase name="runtime/malloc-breaks-capture[mode=RELAXED,runtime=13]" classname="system" time="1.506">
            <system-out>cudaMalloc in another thread breaks a global capture, unless that thread relaxes its mode: works</system-out>
        </testcase>
        <testcase name="runtime/mixed-frees[runtime=11]" classname="system" time="1.618">
            <system-out>The runtime and the driver can free each other&apos;s memory: works</system-out>
        </testcase>
        <testcase name="runtime/mixed-frees[runtime=12]" classname="system" time="1.318">
            <system-out>The runtime and the driver can free each other&apos;s memory: works</system-out>
        </testcase>
        <testcase name="runtime/mixed-frees[runtime=13]" classname="system" time="1.451">
            <system-out>The runtime and the driver can free each other&apos;s memory: works</system-out>
        </testcase>
        <testcase name="runtime/not-ready-is-no-error[runtime=11]" classname="system" time="1.512">
            <system-out>Polling a busy stream or event leaves no last error: works</system-out>
        </testcase>
        <testcase name="runtime/not-ready-is-no-error[runtime=12]" classname="system" time="1.531">
            <system-out>Polling a busy stream or event leaves no last error: works</system-out>
        </testcase>
        <testcase name="runtime/not-ready-is-no-error[runtime=13]" classname="system" time="1.393">
            <system-out>Polling a busy stream or event leaves no last error: works</system-out>
        </testcase>
        <testcase name="runtime/pointer-attributes[runtime=11]" classname="system" time="2.560">
            <system-out>cudaPointerGetAttributes calls an import device memory, and another process&apos;s address unregistered: works</system-out>
        </testcase>
        <testcase name="runtime/pointer-attributes[runtime=12]" classname="system" time="2.878">
            <system-out>cudaPointerGetAttributes calls an import device memory, and another process&apos;s address unregistered: works</system-out>
        </testcase>
        <testcase name="runtime/pointer-attributes[runtime=13]" classname="system" time="2.835">
            <system-out>cudaPointerGetAttributes calls an import device memory, and another process&apos;s address unregistered: works</system-out>
        </testcase>
        <testcase name="runtime/pool-round-trip[runtime=11]" classname="system" time="3.037">
            <system-out>Two programs share stream-ordered memory by a pool&apos;s descriptor and a pointer&apos;s data: works</system-out>
        </testcase>
        <testcase name="runtime/pool-round-trip[runtime=12]" classname="system" time="2.802">
            <system-out>Two programs share stream-ordered memory by a pool&apos;s descriptor and a pointer&apos;s data: works</system-out>
        </testcase>
        <testcase name="runtime/pool-round-trip[runtime=13]" classname="system" time="3.015">
            <system-out>Two programs share stream-ordered memory by a pool&apos;s descriptor and a pointer&apos;s data: works</system-out>
        </testcase>
        <testcase name="runtime/queries-make-no-context[runtime=11]" classname="system" time="0.298">
            <system-out>Asking for the device or the count of devices makes no context: works</system-out>
        </testcase>
        <testcase name="runtime/queries-make-no-context[runtime=12]" classname="system" time="0.222">
            <system-out>Asking for the device or the count of devices makes no context: works</system-out>
        </testcase>
        <testcase name="runtime/queries-make-no-context[runtime=13]" classname="system" time="0.205">
            <system-out>Asking for the device or the count of devices makes no context: works</system-out>
        </testcase>
        <testcase name="runtime/registered-file[runtime=11]" classname="system" time="3.301">
            <system-out>Two programs&apos; GPU work meets in a shared file that each has registered: works</system-out>
        </testcase>
        <testcase name="runtime/registered-file[runtime=12]" classname="system" time="3.428">
            <system-out>Two programs&apos; GPU work meets in a shared file that each has registered: works</system-out>
        </testcase>
        <testcase name="runtime/registered-file[runtime=13]" classname="system" time="3.160">
            <system-out>Two programs&apos; GPU work meets in a shared file that each has registered: works</system-out>
        </testcase>
        <testcase name="runtime/released-by-driver-code[runtime=11]" classname="system" time="2.407">
            <system-out>One cuDevicePrimaryCtxRelease too many takes the runtime&apos;s context, and its memory: refused, 709</system-out>
        </testcase>
        <testcase name="runtime/released-by-driver-code[runtime=12]" classname="system" time="2.572">
            <system-out>One cuDevicePrimaryCtxRelease too many takes the runtime&apos;s context, and its memory: refused, 709</system-out>
        </testcase>
        <testcase name="runtime/released-by-driver-code[runtime=13]" classname="system" time="2.403">
            <system-out>One cuDevicePrimaryCtxRelease too many takes the runtime&apos;s context, and its memory: refused, 709</system-out>
        </testcase>
        <testcase name="runtime/reset-before-open[runtime=11]" classname="system" time="3.199">
            <system-out>An exporter&apos;s cudaDeviceReset makes its IPC handles useless: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/reset-before-open[runtime=12]" classname="system" time="3.431">
            <system-out>An exporter&apos;s cudaDeviceReset makes its IPC handles useless: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/reset-before-open[runtime=13]" classname="system" time="3.168">
            <system-out>An exporter&apos;s cudaDeviceReset makes its IPC handles useless: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/reset-closes-imports[runtime=11]" classname="system" time="4.287">
            <system-out>An importer&apos;s cudaDeviceReset closes its imports, and it can open them again: works</system-out>
        </testcase>
        <testcase name="runtime/reset-closes-imports[runtime=12]" classname="system" time="4.348">
            <system-out>An importer&apos;s cudaDeviceReset closes its imports, and it can open them again: works</system-out>
        </testcase>
        <testcase name="runtime/reset-closes-imports[runtime=13]" classname="system" time="4.531">
            <system-out>An importer&apos;s cudaDeviceReset closes its imports, and it can open them again: works</system-out>
        </testcase>
        <testcase name="runtime/reset-ends-driver-memory[runtime=11]" classname="system" time="2.045">
            <system-out>cudaDeviceReset ends what driver-API code holds in the primary context, though it has retained that: refused, 709</system-out>
        </testcase>
        <testcase name="runtime/reset-ends-driver-memory[runtime=12]" classname="system" time="2.131">
            <system-out>cudaDeviceReset ends what driver-API code holds in the primary context, though it has retained that: refused, 709</system-out>
        </testcase>
        <testcase name="runtime/reset-ends-driver-memory[runtime=13]" classname="system" time="2.052">
            <system-out>cudaDeviceReset ends what driver-API code holds in the primary context, though it has retained that: refused, 709</system-out>
        </testcase>
        <testcase name="runtime/reset-in-new-thread[runtime=11]" classname="system" time="1.087">
            <system-out>cudaDeviceReset in a thread that has not used the GPU resets nothing: hazard</system-out>
        </testcase>
        <testcase name="runtime/reset-in-new-thread[runtime=12]" classname="system" time="1.393">
            <system-out>cudaDeviceReset in a thread that has not used the GPU resets nothing: hazard</system-out>
        </testcase>
        <testcase name="runtime/reset-in-new-thread[runtime=13]" classname="system" time="1.441">
            <system-out>cudaDeviceReset in a thread that has not used the GPU resets nothing: hazard</system-out>
        </testcase>
        <testcase name="runtime/reset-in-other-thread[runtime=11]" classname="system" time="3.017">
            <system-out>After one thread&apos;s cudaDeviceReset, another&apos;s context is gone, and its next runtime call starts afresh: refused, 709</system-out>
        </testcase>
        <testcase name="runtime/reset-in-other-thread[runtime=12]" classname="system" time="3.506">
            <system-out>After one thread&apos;s cudaDeviceReset, another&apos;s context is gone, and its next runtime call starts afresh: refused, 709</system-out>
        </testcase>
        <testcase name="runtime/reset-in-other-thread[runtime=13]" classname="system" time="3.269">
            <system-out>After one thread&apos;s cudaDeviceReset, another&apos;s context is gone, and its next runtime call starts afresh: refused, 709</system-out>
        </testcase>
        <testcase name="runtime/reset-keeps-pool-memory[runtime=11]" classname="system" time="3.147">
            <system-out>Stream-ordered memory survives cudaDeviceReset: works</system-out>
        </testcase>
        <testcase name="runtime/reset-keeps-pool-memory[runtime=12]" classname="system" time="3.545">
            <system-out>Stream-ordered memory survives cudaDeviceReset: works</system-out>
        </testcase>
        <testcase name="runtime/reset-keeps-pool-memory[runtime=13]" classname="system" time="2.986">
            <system-out>Stream-ordered memory survives cudaDeviceReset: works</system-out>
        </testcase>
        <testcase name="runtime/set-device-makes-context[runtime=11]" classname="system" time="0.262">
            <system-out>From CUDA 12, cudaSetDevice makes the device&apos;s context at once: works</system-out>
        </testcase>
        <testcase name="runtime/set-device-makes-context[runtime=12]" classname="system" time="1.245">
            <system-out>From CUDA 12, cudaSetDevice makes the device&apos;s context at once: works</system-out>
        </testcase>
        <testcase name="runtime/set-device-makes-context[runtime=13]" classname="system" time="1.113">
            <system-out>From CUDA 12, cudaSetDevice makes the device&apos;s context at once: works</system-out>
        </testcase>
        <testcase name="runtime/set-device-replaces-context[runtime=11]" classname="system" time="2.555">
            <system-out>cudaSetDevice replaces the thread&apos;s own context with the primary one: works</system-out>
        </testcase>
        <testcase name="runtime/set-device-replaces-context[runtime=12]" classname="system" time="2.914">
            <system-out>cudaSetDevice replaces the thread&apos;s own context with the primary one: works</system-out>
        </testcase>
        <testcase name="runtime/set-device-replaces-context[runtime=13]" classname="system" time="2.734">
            <system-out>cudaSetDevice replaces the thread&apos;s own context with the primary one: works</system-out>
        </testcase>
        <testcase name="runtime/sticky-error[runtime=11]" classname="system" time="1.561">
            <system-out>A kernel&apos;s fault fails every thread and every copy of the runtime, and reading the error does not clear it: refused, 700</system-out>
        </testcase>
        <testcase name="runtime/sticky-error[runtime=12]" classname="system" time="2.094">
            <system-out>A kernel&apos;s fault fails every thread and every copy of the runtime, and reading the error does not clear it: refused, 700</system-out>
        </testcase>
        <testcase name="runtime/sticky-error[runtime=13]" classname="system" time="1.694">
            <system-out>A kernel&apos;s fault fails every thread and every copy of the runtime, and reading the error does not clear it: refused, 700</system-out>
        </testcase>
        <testcase name="runtime/thread-uses-pointer[runtime=11]" classname="system" time="1.596">
            <system-out>A new thread can use another&apos;s cudaMalloc pointer with no set-up: works</system-out>
        </testcase>
        <testcase name="runtime/thread-uses-pointer[runtime=12]" classname="system" time="1.718">
            <system-out>A new thread can use another&apos;s cudaMalloc pointer with no set-up: works</system-out>
        </testcase>
        <testcase name="runtime/thread-uses-pointer[runtime=13]" classname="system" time="1.445">
            <system-out>A new thread can use another&apos;s cudaMalloc pointer with no set-up: works</system-out>
        </testcase>
        <testcase name="runtime/two-and-reset[runtime=11]" classname="system" time="3.114">
            <system-out>One runtime&apos;s cudaDeviceReset ends the context that holds the other&apos;s memory: refused, 709</system-out>
        </testcase>
        <testcase name="runtime/two-and-reset[runtime=12]" classname="system" time="3.614">
            <system-out>One runtime&apos;s cudaDeviceReset ends the context that holds the other&apos;s memory: refused, 709</system-out>
        </testcase>
        <testcase name="runtime/two-and-reset[runtime=13]" classname="system" time="3.346">
            <system-out>One runtime&apos;s cudaDeviceReset ends the context that holds the other&apos;s memory: refused, 709</system-out>
        </testcase>
        <testcase name="runtime/two-last-errors[runtime=11]" classname="system" time="0.304">
            <system-out>Each of two runtimes has its own last error: works</system-out>
        </testcase>
        <testcase name="runtime/two-last-errors[runtime=12]" classname="system" time="0.204">
            <system-out>Each of two runtimes has its own last error: works</system-out>
        </testcase>
        <testcase name="runtime/two-last-errors[runtime=13]" classname="system" time="0.179">
            <system-out>Each of two runtimes has its own last error: works</system-out>
        </testcase>
        <testcase name="runtime/two-share-objects[runtime=11]" classname="system" time="1.228">
            <system-out>Two runtimes in one process share one context, with its memory, streams and events: works</system-out>
        </testcase>
        <testcase name="runtime/two-share-objects[runtime=12]" classname="system" time="1.344">
            <system-out>Two runtimes in one process share one context, with its memory, streams and events: works</system-out>
        </testcase>
        <testcase name="runtime/two-share-objects[runtime=13]" classname="system" time="1.220">
            <system-out>Two runtimes in one process share one context, with its memory, streams and events: works</system-out>
        </testcase>
        <testcase name="runtime/vmm-as-external-memory[runtime=11]" classname="system" time="2.479">
            <system-out>A program with only the runtime can import a VMM descriptor, as external memory: works</system-out>
        </testcase>
        <testcase name="runtime/vmm-as-external-memory[runtime=12]" classname="system" time="2.883">
            <system-out>A program with only the runtime can import a VMM descriptor, as external memory: works</system-out>
        </testcase>
        <testcase name="runtime/vmm-as-external-memory[runtime=13]" classname="system" time="2.924">
            <system-out>A program with only the runtime can import a VMM descriptor, as external memory: works</system-out>
        </testcase>
        <testcase name="stream/capture-default-streams" classname="system" time="1.445">
            <system-out>A per-thread default stream can be captured, and the legacy stream cannot: as expected</system-out>
        </testcase>
        <testcase name="stream/handoff-without-stream-order[order=none]" classname="system" time="1.955">
            <system-out>A library that reads another&apos;s buffer on its own stream gets old data unless it waits for an event: hazard</system-out>
        </testcase>
        <testcase name="stream/handoff-without-stream-order[order=event]" classname="system" time="2.088">
            <system-out>A library that reads another&apos;s buffer on its own stream gets old data unless it waits for an event: works</system-out>
        </testcase>
        <testcase name="stream/legacy-stream-during-capture[action=memset,kind=DEFAULT]" classname="system" time="1.291">
            <system-out>Capturing a blocking stream makes the legacy stream unusable for other threads: refused, 901</system-out>
        </testcase>
        <testcase name="stream/legacy-stream-during-capture[action=sync,kind=DEFAULT]" classname="system" time="1.559">
            <system-out>Capturing a blocking stream makes the legacy stream unusable for other threads: refused, 901</system-out>
        </testcase>
        <testcase name="stream/legacy-stream-during-capture[action=memset,kind=NON_BLOCKING]" classname="system" time="1.508">
            <system-out>Capturing a non-blocking stream leaves the legacy stream usable for other threads: works</system-out>
        </testcase>
        <testcase name="stream/legacy-stream-during-capture[action=sync,kind=NON_BLOCKING]" classname="system" time="1.783">
            <system-out>Capturing a non-blocking stream leaves the legacy stream usable for other threads: works</system-out>
        </testcase>
        <testcase name="stream/legacy-waits-for-per-thread" classname="system" time="1.639">
            <system-out>The legacy stream waits for every thread&apos;s per-thread default stream: works</system-out>
        </testcase>
        <testcase name="stream/per-thread-is-own" classname="system" time="1.444">
            <system-out>Each thread&apos;s per-thread default stream is a stream of its own: works</system-out>
        </testcase>
        <testcase name="stream/per-thread-symbols" classname="system" time="2.059">
            <system-out>In the symbols that per-thread builds bind, the null stream is the thread&apos;s own: works</system-out>
        </testcase>
        <testcase name="symbols/async-calls-on-imports[mechanism=ipc]" classname="system" time="2.022">
            <system-out>The asynchronous copies, memset and record that frameworks bind work on shared memory and events: works</system-out>
        </testcase>
        <testcase name="symbols/async-calls-on-imports[mechanism=vmm]" classname="system" time="2.356">
            <system-out>The asynchronous copies, memset and record that frameworks bind work on shared memory and events: works</system-out>
        </testcase>
        <testcase name="symbols/async-calls-on-imports[mechanism=pool]" classname="system" time="2.090">
            <system-out>The asynchronous copies, memset and record that frameworks bind work on shared memory and events: works</system-out>
        </testcase>
        <testcase name="symbols/context-as-argument" classname="system" time="2.688">
            <system-out>CUDA 13&apos;s cuCtxSynchronize and cuCtxGetDevice work on a context that is not current: works</system-out>
        </testcase>
        <testcase name="symbols/library-serves-all-contexts" classname="system" time="3.574">
            <system-out>Kernels that are loaded as a library run in every context, each with a module of its own: works</system-out>
        </testcase>
        <testcase name="symbols/unversioned-release" classname="system" time="4.107">
            <system-out>The unversioned cuDevicePrimaryCtxRelease lets a release too many pass, and its successor does not: works</system-out>
        </testcase>
        <testcase name="sync/atomic-counter[mechanism=ipc]" classname="system" time="2.386">
            <system-out>System-scope atomics from many blocks in two processes lose no update: works</system-out>
        </testcase>
        <testcase name="sync/atomic-counter[mechanism=vmm]" classname="system" time="2.300">
            <system-out>System-scope atomics from many blocks in two processes lose no update: works</system-out>
        </testcase>
        <testcase name="sync/atomic-counter[mechanism=pool]" classname="system" time="2.425">
            <system-out>System-scope atomics from many blocks in two processes lose no update: works</system-out>
        </testcase>
        <testcase name="sync/locked-counter[mechanism=ipc]" classname="system" time="2.849">
            <system-out>A spin lock in shared memory lets kernels in two processes take turns: works</system-out>
        </testcase>
        <testcase name="sync/locked-counter[mechanism=vmm]" classname="system" time="2.478">
            <system-out>A spin lock in shared memory lets kernels in two processes take turns: works</system-out>
        </testcase>
        <testcase name="sync/locked-counter[mechanism=pool]" classname="system" time="2.944">
            <system-out>A spin lock in shared memory lets kernels in two processes take turns: works</system-out>
        </testcase>
        <testcase name="sync/racy-counter" classname="system" time="2.731">
            <system-out>Plain increments from many blocks in two processes lose updates: hazard</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=process,mechanism=ipc]" classname="system" time="3.527">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=container,mechanism=ipc]" classname="system" time="3.249">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=process,mechanism=vmm]" classname="system" time="3.215">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=container,mechanism=vmm]" classname="system" time="3.138">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=process,mechanism=vmm-host]" classname="system" time="3.347">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=container,mechanism=vmm-host]" classname="system" time="3.013">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/wait-conditions[condition=EQ]" classname="system" time="2.783">
            <system-out>A stream&apos;s wait on a shared word ends only when its condition holds: works</system-out>
        </testcase>
        <testcase name="sync/wait-conditions[condition=GEQ]" classname="system" time="2.832">
            <system-out>A stream&apos;s wait on a shared word ends only when its condition holds: works</system-out>
        </testcase>
        <testcase name="sync/wait-conditions[condition=AND]" classname="system" time="2.138">
            <system-out>A stream&apos;s wait on a shared word ends only when its condition holds: works</system-out>
        </testcase>
        <testcase name="sync/wait-value-needs-fixed-memory[allocator=cuMemAllocAsync]" classname="system" time="2.140">
            <system-out>A stream cannot wait for a value in pool or managed memory: refused, 1</system-out>
        </testcase>
        <testcase name="sync/wait-value-needs-fixed-memory[allocator=cuMemAllocManaged]" classname="system" time="2.149">
            <system-out>A stream cannot wait for a value in pool or managed memory: refused, 1</system-out>
        </testcase>
        <testcase name="table/capture[call=cuInit,mode=GLOBAL]" classname="system" time="1.835">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuInit,mode=THREAD_LOCAL]" classname="system" time="1.704">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuInit,mode=RELAXED]" classname="system" time="1.659">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDriverGetVersion,mode=GLOBAL]" classname="system" time="1.658">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDriverGetVersion,mode=THREAD_LOCAL]" classname="system" time="1.544">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDriverGetVersion,mode=RELAXED]" classname="system" time="1.565">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGet,mode=GLOBAL]" classname="system" time="1.490">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGet,mode=THREAD_LOCAL]" classname="system" time="1.255">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGet,mode=RELAXED]" classname="system" time="1.365">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetCount,mode=GLOBAL]" classname="system" time="1.489">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetCount,mode=THREAD_LOCAL]" classname="system" time="1.370">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetCount,mode=RELAXED]" classname="system" time="1.375">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetAttribute,mode=GLOBAL]" classname="system" time="1.412">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetAttribute,mode=THREAD_LOCAL]" classname="system" time="1.661">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetAttribute,mode=RELAXED]" classname="system" time="1.479">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceTotalMem,mode=GLOBAL]" classname="system" time="1.360">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceTotalMem,mode=THREAD_LOCAL]" classname="system" time="1.094">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceTotalMem,mode=RELAXED]" classname="system" time="1.450">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceCanAccessPeer,mode=GLOBAL]" classname="system" time="1.198">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceCanAccessPeer,mode=THREAD_LOCAL]" classname="system" time="1.416">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceCanAccessPeer,mode=RELAXED]" classname="system" time="1.290">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxCreate,mode=GLOBAL]" classname="system" time="2.580">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxCreate,mode=THREAD_LOCAL]" classname="system" time="2.819">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxCreate,mode=RELAXED]" classname="system" time="2.544">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxDestroy,mode=GLOBAL]" classname="system" time="3.947">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxDestroy,mode=THREAD_LOCAL]" classname="system" time="3.597">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxDestroy,mode=RELAXED]" classname="system" time="3.811">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxGetCurrent,mode=GLOBAL]" classname="system" time="1.319">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxGetCurrent,mode=THREAD_LOCAL]" classname="system" time="1.355">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxGetCurrent,mode=RELAXED]" classname="system" time="1.635">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxSetCurrent,mode=GLOBAL]" classname="system" time="1.396">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxSetCurrent,mode=THREAD_LOCAL]" classname="system" time="1.379">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxSetCurrent,mode=RELAXED]" classname="system" time="1.409">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxPushCurrent,mode=GLOBAL]" classname="system" time="1.340">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxPushCurrent,mode=THREAD_LOCAL]" classname="system" time="1.539">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxPushCurrent,mode=RELAXED]" classname="system" time="1.553">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxPopCurrent,mode=GLOBAL]" classname="system" time="1.420">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxPopCurrent,mode=THREAD_LOCAL]" classname="system" time="1.405">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxPopCurrent,mode=RELAXED]" classname="system" time="1.450">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxAttach,mode=GLOBAL]" classname="system" time="2.483">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxAttach,mode=THREAD_LOCAL]" classname="system" time="2.739">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxAttach,mode=RELAXED]" classname="system" time="2.572">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxDetach,mode=GLOBAL]" classname="system" time="2.796">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxDetach,mode=THREAD_LOCAL]" classname="system" time="2.963">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxDetach,mode=RELAXED]" classname="system" time="2.907">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxGetDevice,mode=GLOBAL]" classname="system" time="1.596">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxGetDevice,mode=THREAD_LOCAL]" classname="system" time="1.657">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxGetDevice,mode=RELAXED]" classname="system" time="1.783">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxGetDevice_v2,mode=GLOBAL]" classname="system" time="1.665">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxGetDevice_v2,mode=THREAD_LOCAL]" classname="system" time="1.622">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxGetDevice_v2,mode=RELAXED]" classname="system" time="1.659">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxGetFlags,mode=GLOBAL]" classname="system" time="1.654">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxGetFlags,mode=THREAD_LOCAL]" classname="system" time="1.499">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxGetFlags,mode=RELAXED]" classname="system" time="1.375">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxSynchronize,mode=GLOBAL]" classname="system" time="1.469">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxSynchronize,mode=THREAD_LOCAL]" classname="system" time="1.525">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxSynchronize,mode=RELAXED]" classname="system" time="1.551">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxSynchronize_v2,mode=GLOBAL]" classname="system" time="1.288">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxSynchronize_v2,mode=THREAD_LOCAL]" classname="system" time="1.467">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxSynchronize_v2,mode=RELAXED]" classname="system" time="1.401">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevicePrimaryCtxRetain,mode=GLOBAL]" classname="system" time="1.607">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevicePrimaryCtxRetain,mode=THREAD_LOCAL]" classname="system" time="1.353">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevicePrimaryCtxRetain,mode=RELAXED]" classname="system" time="1.345">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevicePrimaryCtxRelease,mode=GLOBAL]" classname="system" time="1.512">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevicePrimaryCtxRelease,mode=THREAD_LOCAL]" classname="system" time="1.351">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevicePrimaryCtxRelease,mode=RELAXED]" classname="system" time="1.173">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevicePrimaryCtxGetState,mode=GLOBAL]" classname="system" time="1.421">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevicePrimaryCtxGetState,mode=THREAD_LOCAL]" classname="system" time="1.607">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevicePrimaryCtxGetState,mode=RELAXED]" classname="system" time="1.494">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevicePrimaryCtxSetFlags,mode=GLOBAL]" classname="system" time="1.417">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevicePrimaryCtxSetFlags,mode=THREAD_LOCAL]" classname="system" time="1.481">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevicePrimaryCtxSetFlags,mode=RELAXED]" classname="system" time="1.310">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetDevResource,mode=GLOBAL]" classname="system" time="1.424">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetDevResource,mode=THREAD_LOCAL]" classname="system" time="1.412">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetDevResource,mode=RELAXED]" classname="system" time="1.364">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevSmResourceSplitByCount,mode=GLOBAL]" classname="system" time="1.381">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevSmResourceSplitByCount,mode=THREAD_LOCAL]" classname="system" time="1.325">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevSmResourceSplitByCount,mode=RELAXED]" classname="system" time="1.297">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevResourceGenerateDesc,mode=GLOBAL]" classname="system" time="1.306">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevResourceGenerateDesc,mode=THREAD_LOCAL]" classname="system" time="1.395">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevResourceGenerateDesc,mode=RELAXED]" classname="system" time="1.414">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxCreate,mode=GLOBAL]" classname="system" time="1.462">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxCreate,mode=THREAD_LOCAL]" classname="system" time="1.352">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxCreate,mode=RELAXED]" classname="system" time="1.379">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxDestroy,mode=GLOBAL]" classname="system" time="1.508">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxDestroy,mode=THREAD_LOCAL]" classname="system" time="1.426">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxDestroy,mode=RELAXED]" classname="system" time="1.448">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxFromGreenCtx,mode=GLOBAL]" classname="system" time="1.460">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxFromGreenCtx,mode=THREAD_LOCAL]" classname="system" time="1.504">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxFromGreenCtx,mode=RELAXED]" classname="system" time="1.303">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxStreamCreate,mode=GLOBAL]" classname="system" time="1.333">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxStreamCreate,mode=THREAD_LOCAL]" classname="system" time="1.720">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxStreamCreate,mode=RELAXED]" classname="system" time="1.380">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxRecordEvent,mode=GLOBAL]" classname="system" time="1.415">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxRecordEvent,mode=THREAD_LOCAL]" classname="system" time="1.496">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxRecordEvent,mode=RELAXED]" classname="system" time="1.378">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxWaitEvent,mode=GLOBAL]" classname="system" time="1.491">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxWaitEvent,mode=THREAD_LOCAL]" classname="system" time="1.369">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxWaitEvent,mode=RELAXED]" classname="system" time="1.384">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAlloc,mode=GLOBAL]" classname="system" time="1.465">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAlloc,mode=THREAD_LOCAL]" classname="system" time="1.362">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAlloc,mode=RELAXED]" classname="system" time="1.234">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocPitch,mode=GLOBAL]" classname="system" time="1.323">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocPitch,mode=THREAD_LOCAL]" classname="system" time="1.717">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocPitch,mode=RELAXED]" classname="system" time="1.458">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocManaged,mode=GLOBAL]" classname="system" time="1.161">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocManaged,mode=THREAD_LOCAL]" classname="system" time="1.315">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocManaged,mode=RELAXED]" classname="system" time="1.293">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemFree,mode=GLOBAL]" classname="system" time="1.406">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemFree,mode=THREAD_LOCAL]" classname="system" time="1.335">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemFree,mode=RELAXED]" classname="system" time="1.349">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocHost,mode=GLOBAL]" classname="system" time="1.377">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocHost,mode=THREAD_LOCAL]" classname="system" time="1.376">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocHost,mode=RELAXED]" classname="system" time="1.421">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostAlloc,mode=GLOBAL]" classname="system" time="1.446">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostAlloc,mode=THREAD_LOCAL]" classname="system" time="1.383">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostAlloc,mode=RELAXED]" classname="system" time="1.354">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemFreeHost,mode=GLOBAL]" classname="system" time="1.280">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemFreeHost,mode=THREAD_LOCAL]" classname="system" time="1.482">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemFreeHost,mode=RELAXED]" classname="system" time="1.420">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostRegister,mode=GLOBAL]" classname="system" time="1.447">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostRegister,mode=THREAD_LOCAL]" classname="system" time="1.446">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostRegister,mode=RELAXED]" classname="system" time="1.486">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostUnregister,mode=GLOBAL]" classname="system" time="1.387">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostUnregister,mode=THREAD_LOCAL]" classname="system" time="1.293">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostUnregister,mode=RELAXED]" classname="system" time="1.354">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetInfo,mode=GLOBAL]" classname="system" time="1.378">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetInfo,mode=THREAD_LOCAL]" classname="system" time="1.522">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetInfo,mode=RELAXED]" classname="system" time="1.300">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamAttachMemAsync,mode=GLOBAL]" classname="system" time="1.628">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamAttachMemAsync,mode=THREAD_LOCAL]" classname="system" time="1.459">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamAttachMemAsync,mode=RELAXED]" classname="system" time="1.544">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPrefetchAsync,mode=GLOBAL]" classname="system" time="1.466">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPrefetchAsync,mode=THREAD_LOCAL]" classname="system" time="1.283">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPrefetchAsync,mode=RELAXED]" classname="system" time="1.397">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAdvise,mode=GLOBAL]" classname="system" time="1.525">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAdvise,mode=THREAD_LOCAL]" classname="system" time="1.336">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAdvise,mode=RELAXED]" classname="system" time="1.425">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyHtoD,mode=GLOBAL]" classname="system" time="1.431">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyHtoD,mode=THREAD_LOCAL]" classname="system" time="1.437">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyHtoD,mode=RELAXED]" classname="system" time="1.435">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyDtoH,mode=GLOBAL]" classname="system" time="1.503">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyDtoH,mode=THREAD_LOCAL]" classname="system" time="1.441">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyDtoH,mode=RELAXED]" classname="system" time="1.466">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyHtoDAsync,mode=GLOBAL]" classname="system" time="1.388">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyHtoDAsync,mode=THREAD_LOCAL]" classname="system" time="1.537">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyHtoDAsync,mode=RELAXED]" classname="system" time="1.291">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyDtoHAsync,mode=GLOBAL]" classname="system" time="1.406">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyDtoHAsync,mode=THREAD_LOCAL]" classname="system" time="1.532">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyDtoHAsync,mode=RELAXED]" classname="system" time="1.295">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyDtoD,mode=GLOBAL]" classname="system" time="1.454">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyDtoD,mode=THREAD_LOCAL]" classname="system" time="1.491">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyDtoD,mode=RELAXED]" classname="system" time="1.555">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyDtoDAsync,mode=GLOBAL]" classname="system" time="1.409">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyDtoDAsync,mode=THREAD_LOCAL]" classname="system" time="1.464">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyDtoDAsync,mode=RELAXED]" classname="system" time="1.446">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpy,mode=GLOBAL]" classname="system" time="1.513">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpy,mode=THREAD_LOCAL]" classname="system" time="1.460">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpy,mode=RELAXED]" classname="system" time="1.404">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyAsync,mode=GLOBAL]" classname="system" time="1.345">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyAsync,mode=THREAD_LOCAL]" classname="system" time="1.500">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyAsync,mode=RELAXED]" classname="system" time="1.491">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyPeer,mode=GLOBAL]" classname="system" time="1.591">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyPeer,mode=THREAD_LOCAL]" classname="system" time="1.383">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyPeer,mode=RELAXED]" classname="system" time="1.572">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpy2D,mode=GLOBAL]" classname="system" time="1.318">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpy2D,mode=THREAD_LOCAL]" classname="system" time="1.496">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpy2D,mode=RELAXED]" classname="system" time="1.642">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemsetD8,mode=GLOBAL]" classname="system" time="1.359">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemsetD8,mode=THREAD_LOCAL]" classname="system" time="1.526">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemsetD8,mode=RELAXED]" classname="system" time="1.600">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemsetD8Async,mode=GLOBAL]" classname="system" time="1.301">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemsetD8Async,mode=THREAD_LOCAL]" classname="system" time="1.386">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemsetD8Async,mode=RELAXED]" classname="system" time="1.477">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemsetD32,mode=GLOBAL]" classname="system" time="1.463">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemsetD32,mode=THREAD_LOCAL]" classname="system" time="1.482">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemsetD32,mode=RELAXED]" classname="system" time="1.281">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemsetD32Async,mode=GLOBAL]" classname="system" time="1.404">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemsetD32Async,mode=THREAD_LOCAL]" classname="system" time="1.428">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemsetD32Async,mode=RELAXED]" classname="system" time="1.563">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuPointerGetAttribute,mode=GLOBAL]" classname="system" time="1.476">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuPointerGetAttribute,mode=THREAD_LOCAL]" classname="system" time="1.453">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuPointerGetAttribute,mode=RELAXED]" classname="system" time="1.591">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuPointerGetAttributes,mode=GLOBAL]" classname="system" time="1.322">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuPointerGetAttributes,mode=THREAD_LOCAL]" classname="system" time="1.525">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuPointerGetAttributes,mode=RELAXED]" classname="system" time="1.463">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuPointerSetAttribute,mode=GLOBAL]" classname="system" time="1.492">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuPointerSetAttribute,mode=THREAD_LOCAL]" classname="system" time="1.444">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuPointerSetAttribute,mode=RELAXED]" classname="system" time="1.434">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetAddressRange,mode=GLOBAL]" classname="system" time="1.515">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetAddressRange,mode=THREAD_LOCAL]" classname="system" time="1.501">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetAddressRange,mode=RELAXED]" classname="system" time="1.521">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostGetDevicePointer,mode=GLOBAL]" classname="system" time="1.549">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostGetDevicePointer,mode=THREAD_LOCAL]" classname="system" time="1.425">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostGetDevicePointer,mode=RELAXED]" classname="system" time="1.506">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostGetFlags,mode=GLOBAL]" classname="system" time="1.424">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostGetFlags,mode=THREAD_LOCAL]" classname="system" time="1.468">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostGetFlags,mode=RELAXED]" classname="system" time="1.576">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetHandleForAddressRange,mode=GLOBAL]" classname="system" time="1.584">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetHandleForAddressRange,mode=THREAD_LOCAL]" classname="system" time="1.436">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetHandleForAddressRange,mode=RELAXED]" classname="system" time="1.634">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcGetMemHandle,mode=GLOBAL]" classname="system" time="1.513">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcGetMemHandle,mode=THREAD_LOCAL]" classname="system" time="1.537">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcGetMemHandle,mode=RELAXED]" classname="system" time="2.031">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcOpenMemHandle,mode=GLOBAL]" classname="system" time="2.135">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcOpenMemHandle,mode=THREAD_LOCAL]" classname="system" time="2.699">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcOpenMemHandle,mode=RELAXED]" classname="system" time="2.590">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcCloseMemHandle,mode=GLOBAL]" classname="system" time="2.456">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcCloseMemHandle,mode=THREAD_LOCAL]" classname="system" time="2.689">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcCloseMemHandle,mode=RELAXED]" classname="system" time="2.717">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcGetEventHandle,mode=GLOBAL]" classname="system" time="2.300">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcGetEventHandle,mode=THREAD_LOCAL]" classname="system" time="2.638">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcGetEventHandle,mode=RELAXED]" classname="system" time="2.278">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcOpenEventHandle,mode=GLOBAL]" classname="system" time="2.326">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcOpenEventHandle,mode=THREAD_LOCAL]" classname="system" time="2.086">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcOpenEventHandle,mode=RELAXED]" classname="system" time="2.192">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamCreate,mode=GLOBAL]" classname="system" time="2.223">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamCreate,mode=THREAD_LOCAL]" classname="system" time="1.894">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamCreate,mode=RELAXED]" classname="system" time="2.005">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamDestroy,mode=GLOBAL]" classname="system" time="1.910">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamDestroy,mode=THREAD_LOCAL]" classname="system" time="1.813">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamDestroy,mode=RELAXED]" classname="system" time="1.491">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamQuery,mode=GLOBAL]" classname="system" time="1.503">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamQuery,mode=THREAD_LOCAL]" classname="system" time="1.429">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamQuery,mode=RELAXED]" classname="system" time="1.473">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamSynchronize,mode=GLOBAL]" classname="system" time="1.580">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamSynchronize,mode=THREAD_LOCAL]" classname="system" time="1.590">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamSynchronize,mode=RELAXED]" classname="system" time="1.575">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamWaitEvent,mode=GLOBAL]" classname="system" time="1.357">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamWaitEvent,mode=THREAD_LOCAL]" classname="system" time="1.453">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamWaitEvent,mode=RELAXED]" classname="system" time="1.481">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamWaitValue32,mode=GLOBAL]" classname="system" time="1.760">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamWaitValue32,mode=THREAD_LOCAL]" classname="system" time="1.582">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamWaitValue32,mode=RELAXED]" classname="system" time="1.746">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamWriteValue32,mode=GLOBAL]" classname="system" time="1.619">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamWriteValue32,mode=THREAD_LOCAL]" classname="system" time="1.538">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamWriteValue32,mode=RELAXED]" classname="system" time="1.520">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamBeginCapture,mode=GLOBAL]" classname="system" time="1.429">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamBeginCapture,mode=THREAD_LOCAL]" classname="system" time="1.394">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamBeginCapture,mode=RELAXED]" classname="system" time="1.687">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamEndCapture,mode=GLOBAL]" classname="system" time="1.439">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamEndCapture,mode=THREAD_LOCAL]" classname="system" time="1.457">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamEndCapture,mode=RELAXED]" classname="system" time="1.525">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuThreadExchangeStreamCaptureMode,mode=GLOBAL]" classname="system" time="1.745">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuThreadExchangeStreamCaptureMode,mode=THREAD_LOCAL]" classname="system" time="1.423">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuThreadExchangeStreamCaptureMode,mode=RELAXED]" classname="system" time="1.491">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamIsCapturing,mode=GLOBAL]" classname="system" time="1.534">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamIsCapturing,mode=THREAD_LOCAL]" classname="system" time="1.548">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamIsCapturing,mode=RELAXED]" classname="system" time="1.469">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventCreate,mode=GLOBAL]" classname="system" time="1.551">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventCreate,mode=THREAD_LOCAL]" classname="system" time="1.466">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventCreate,mode=RELAXED]" classname="system" time="1.512">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventDestroy,mode=GLOBAL]" classname="system" time="1.699">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventDestroy,mode=THREAD_LOCAL]" classname="system" time="1.450">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventDestroy,mode=RELAXED]" classname="system" time="1.464">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventRecord,mode=GLOBAL]" classname="system" time="1.597">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventRecord,mode=THREAD_LOCAL]" classname="system" time="1.459">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventRecord,mode=RELAXED]" classname="system" time="1.360">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventRecordWithFlags,mode=GLOBAL]" classname="system" time="1.656">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventRecordWithFlags,mode=THREAD_LOCAL]" classname="system" time="1.496">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventRecordWithFlags,mode=RELAXED]" classname="system" time="1.666">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventQuery,mode=GLOBAL]" classname="system" time="1.452">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventQuery,mode=THREAD_LOCAL]" classname="system" time="1.384">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventQuery,mode=RELAXED]" classname="system" time="1.559">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventSynchronize,mode=GLOBAL]" classname="system" time="1.278">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventSynchronize,mode=THREAD_LOCAL]" classname="system" time="1.485">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventSynchronize,mode=RELAXED]" classname="system" time="1.361">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventElapsedTime,mode=GLOBAL]" classname="system" time="1.555">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventElapsedTime,mode=THREAD_LOCAL]" classname="system" time="1.530">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventElapsedTime,mode=RELAXED]" classname="system" time="1.672">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuModuleLoadData,mode=GLOBAL]" classname="system" time="1.600">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuModuleLoadData,mode=THREAD_LOCAL]" classname="system" time="1.487">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuModuleLoadData,mode=RELAXED]" classname="system" time="1.488">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuModuleUnload,mode=GLOBAL]" classname="system" time="1.489">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuModuleUnload,mode=THREAD_LOCAL]" classname="system" time="1.619">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuModuleUnload,mode=RELAXED]" classname="system" time="1.604">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuLibraryLoadData,mode=GLOBAL]" classname="system" time="1.458">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuLibraryLoadData,mode=THREAD_LOCAL]" classname="system" time="1.513">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuLibraryLoadData,mode=RELAXED]" classname="system" time="1.516">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuLibraryGetModule,mode=GLOBAL]" classname="system" time="1.504">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuLibraryGetModule,mode=THREAD_LOCAL]" classname="system" time="1.407">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuLibraryGetModule,mode=RELAXED]" classname="system" time="1.511">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuLibraryUnload,mode=GLOBAL]" classname="system" time="1.525">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuLibraryUnload,mode=THREAD_LOCAL]" classname="system" time="1.651">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuLibraryUnload,mode=RELAXED]" classname="system" time="1.509">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuLaunchKernel,mode=GLOBAL]" classname="system" time="1.497">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuLaunchKernel,mode=THREAD_LOCAL]" classname="system" time="1.495">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuLaunchKernel,mode=RELAXED]" classname="system" time="1.533">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphGetNodes,mode=GLOBAL]" classname="system" time="1.585">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphGetNodes,mode=THREAD_LOCAL]" classname="system" time="1.502">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphGetNodes,mode=RELAXED]" classname="system" time="1.607">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphClone,mode=GLOBAL]" classname="system" time="1.478">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphClone,mode=THREAD_LOCAL]" classname="system" time="1.698">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphClone,mode=RELAXED]" classname="system" time="1.521">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphDestroy,mode=GLOBAL]" classname="system" time="1.569">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphDestroy,mode=THREAD_LOCAL]" classname="system" time="1.472">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphDestroy,mode=RELAXED]" classname="system" time="1.439">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphInstantiateWithFlags,mode=GLOBAL]" classname="system" time="1.544">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphInstantiateWithFlags,mode=THREAD_LOCAL]" classname="system" time="1.600">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphInstantiateWithFlags,mode=RELAXED]" classname="system" time="1.669">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphUpload,mode=GLOBAL]" classname="system" time="1.401">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphUpload,mode=THREAD_LOCAL]" classname="system" time="1.619">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphUpload,mode=RELAXED]" classname="system" time="1.404">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphLaunch,mode=GLOBAL]" classname="system" time="1.426">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphLaunch,mode=THREAD_LOCAL]" classname="system" time="1.570">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphLaunch,mode=RELAXED]" classname="system" time="1.505">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphExecDestroy,mode=GLOBAL]" classname="system" time="1.484">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphExecDestroy,mode=THREAD_LOCAL]" classname="system" time="1.523">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphExecDestroy,mode=RELAXED]" classname="system" time="1.542">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGraphMemTrim,mode=GLOBAL]" classname="system" time="1.287">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGraphMemTrim,mode=THREAD_LOCAL]" classname="system" time="1.552">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGraphMemTrim,mode=RELAXED]" classname="system" time="1.436">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetAllocationGranularity,mode=GLOBAL]" classname="system" time="1.594">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetAllocationGranularity,mode=THREAD_LOCAL]" classname="system" time="1.582">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetAllocationGranularity,mode=RELAXED]" classname="system" time="1.511">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemCreate,mode=GLOBAL]" classname="system" time="1.542">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemCreate,mode=THREAD_LOCAL]" classname="system" time="1.562">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemCreate,mode=RELAXED]" classname="system" time="1.530">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemRelease,mode=GLOBAL]" classname="system" time="1.525">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemRelease,mode=THREAD_LOCAL]" classname="system" time="1.511">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemRelease,mode=RELAXED]" classname="system" time="1.561">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAddressReserve,mode=GLOBAL]" classname="system" time="1.487">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAddressReserve,mode=THREAD_LOCAL]" classname="system" time="1.496">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAddressReserve,mode=RELAXED]" classname="system" time="1.461">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAddressFree,mode=GLOBAL]" classname="system" time="1.369">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAddressFree,mode=THREAD_LOCAL]" classname="system" time="1.664">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAddressFree,mode=RELAXED]" classname="system" time="1.453">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemMap,mode=GLOBAL]" classname="system" time="1.339">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemMap,mode=THREAD_LOCAL]" classname="system" time="1.425">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemMap,mode=RELAXED]" classname="system" time="1.715">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemUnmap,mode=GLOBAL]" classname="system" time="1.533">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemUnmap,mode=THREAD_LOCAL]" classname="system" time="1.540">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemUnmap,mode=RELAXED]" classname="system" time="1.355">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemSetAccess,mode=GLOBAL]" classname="system" time="1.761">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemSetAccess,mode=THREAD_LOCAL]" classname="system" time="1.423">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemSetAccess,mode=RELAXED]" classname="system" time="1.504">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetAccess,mode=GLOBAL]" classname="system" time="1.574">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetAccess,mode=THREAD_LOCAL]" classname="system" time="1.450">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetAccess,mode=RELAXED]" classname="system" time="1.789">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemExportToShareableHandle,mode=GLOBAL]" classname="system" time="1.789">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemExportToShareableHandle,mode=THREAD_LOCAL]" classname="system" time="1.874">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemExportToShareableHandle,mode=RELAXED]" classname="system" time="2.104">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemImportFromShareableHandle,mode=GLOBAL]" classname="system" time="2.202">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemImportFromShareableHandle,mode=THREAD_LOCAL]" classname="system" time="2.044">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemImportFromShareableHandle,mode=RELAXED]" classname="system" time="2.343">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemRetainAllocationHandle,mode=GLOBAL]" classname="system" time="2.020">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemRetainAllocationHandle,mode=THREAD_LOCAL]" classname="system" time="1.897">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemRetainAllocationHandle,mode=RELAXED]" classname="system" time="1.913">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetAllocationPropertiesFromHandle,mode=GLOBAL]" classname="system" time="1.831">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetAllocationPropertiesFromHandle,mode=THREAD_LOCAL]" classname="system" time="1.637">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetAllocationPropertiesFromHandle,mode=RELAXED]" classname="system" time="1.559">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolCreate,mode=GLOBAL]" classname="system" time="1.651">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolCreate,mode=THREAD_LOCAL]" classname="system" time="1.600">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolCreate,mode=RELAXED]" classname="system" time="1.486">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolDestroy,mode=GLOBAL]" classname="system" time="1.599">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolDestroy,mode=THREAD_LOCAL]" classname="system" time="1.588">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolDestroy,mode=RELAXED]" classname="system" time="1.243">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetDefaultMemPool,mode=GLOBAL]" classname="system" time="1.551">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetDefaultMemPool,mode=THREAD_LOCAL]" classname="system" time="1.549">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetDefaultMemPool,mode=RELAXED]" classname="system" time="1.557">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetMemPool,mode=GLOBAL]" classname="system" time="1.597">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetMemPool,mode=THREAD_LOCAL]" classname="system" time="1.460">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetMemPool,mode=RELAXED]" classname="system" time="1.606">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceSetMemPool,mode=GLOBAL]" classname="system" time="1.499">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceSetMemPool,mode=THREAD_LOCAL]" classname="system" time="1.571">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceSetMemPool,mode=RELAXED]" classname="system" time="1.519">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocAsync,mode=GLOBAL]" classname="system" time="1.552">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocAsync,mode=THREAD_LOCAL]" classname="system" time="1.572">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocAsync,mode=RELAXED]" classname="system" time="1.632">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocFromPoolAsync,mode=GLOBAL]" classname="system" time="1.532">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocFromPoolAsync,mode=THREAD_LOCAL]" classname="system" time="1.510">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocFromPoolAsync,mode=RELAXED]" classname="system" time="1.586">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemFreeAsync,mode=GLOBAL]" classname="system" time="1.582">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemFreeAsync,mode=THREAD_LOCAL]" classname="system" time="1.730">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemFreeAsync,mode=RELAXED]" classname="system" time="1.465">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolTrimTo,mode=GLOBAL]" classname="system" time="1.539">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolTrimTo,mode=THREAD_LOCAL]" classname="system" time="1.747">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolTrimTo,mode=RELAXED]" classname="system" time="1.451">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolSetAccess,mode=GLOBAL]" classname="system" time="1.565">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolSetAccess,mode=THREAD_LOCAL]" classname="system" time="1.506">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolSetAccess,mode=RELAXED]" classname="system" time="1.607">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolGetAccess,mode=GLOBAL]" classname="system" time="1.526">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolGetAccess,mode=THREAD_LOCAL]" classname="system" time="1.555">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolGetAccess,mode=RELAXED]" classname="system" time="1.533">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolSetAttribute,mode=GLOBAL]" classname="system" time="1.454">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolSetAttribute,mode=THREAD_LOCAL]" classname="system" time="1.454">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolSetAttribute,mode=RELAXED]" classname="system" time="1.532">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolGetAttribute,mode=GLOBAL]" classname="system" time="1.555">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolGetAttribute,mode=THREAD_LOCAL]" classname="system" time="1.681">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolGetAttribute,mode=RELAXED]" classname="system" time="1.783">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolExportToShareableHandle,mode=GLOBAL]" classname="system" time="1.546">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolExportToShareableHandle,mode=THREAD_LOCAL]" classname="system" time="1.868">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolExportToShareableHandle,mode=RELAXED]" classname="system" time="1.908">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolImportFromShareableHandle,mode=GLOBAL]" classname="system" time="1.973">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolImportFromShareableHandle,mode=THREAD_LOCAL]" classname="system" time="2.523">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolImportFromShareableHandle,mode=RELAXED]" classname="system" time="2.461">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolExportPointer,mode=GLOBAL]" classname="system" time="2.397">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolExportPointer,mode=THREAD_LOCAL]" classname="system" time="2.697">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolExportPointer,mode=RELAXED]" classname="system" time="2.668">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolImportPointer,mode=GLOBAL]" classname="system" time="2.425">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolImportPointer,mode=THREAD_LOCAL]" classname="system" time="2.931">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolImportPointer,mode=RELAXED]" classname="system" time="2.706">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuImportExternalMemory,mode=GLOBAL]" classname="system" time="3.018">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuImportExternalMemory,mode=THREAD_LOCAL]" classname="system" time="2.782">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuImportExternalMemory,mode=RELAXED]" classname="system" time="3.381">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuExternalMemoryGetMappedBuffer,mode=GLOBAL]" classname="system" time="3.631">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuExternalMemoryGetMappedBuffer,mode=THREAD_LOCAL]" classname="system" time="3.022">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuExternalMemoryGetMappedBuffer,mode=RELAXED]" classname="system" time="3.499">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDestroyExternalMemory,mode=GLOBAL]" classname="system" time="3.454">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDestroyExternalMemory,mode=THREAD_LOCAL]" classname="system" time="2.991">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDestroyExternalMemory,mode=RELAXED]" classname="system" time="2.839">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuExternalMemoryGetMappedMipmappedArray,mode=GLOBAL]" classname="system" time="3.842">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuExternalMemoryGetMappedMipmappedArray,mode=THREAD_LOCAL]" classname="system" time="3.638">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuExternalMemoryGetMappedMipmappedArray,mode=RELAXED]" classname="system" time="3.369">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMipmappedArrayGetLevel,mode=GLOBAL]" classname="system" time="3.362">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMipmappedArrayGetLevel,mode=THREAD_LOCAL]" classname="system" time="3.078">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMipmappedArrayGetLevel,mode=RELAXED]" classname="system" time="3.380">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMipmappedArrayDestroy,mode=GLOBAL]" classname="system" time="2.998">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMipmappedArrayDestroy,mode=THREAD_LOCAL]" classname="system" time="3.062">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMipmappedArrayDestroy,mode=RELAXED]" classname="system" time="3.217">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuImportExternalSemaphore,mode=GLOBAL]" classname="system" time="2.755">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuImportExternalSemaphore,mode=THREAD_LOCAL]" classname="system" time="2.973">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuImportExternalSemaphore,mode=RELAXED]" classname="system" time="3.543">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuSignalExternalSemaphoresAsync,mode=GLOBAL]" classname="system" time="3.111">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuSignalExternalSemaphoresAsync,mode=THREAD_LOCAL]" classname="system" time="3.388">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuSignalExternalSemaphoresAsync,mode=RELAXED]" classname="system" time="2.732">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuWaitExternalSemaphoresAsync,mode=GLOBAL]" classname="system" time="2.917">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuWaitExternalSemaphoresAsync,mode=THREAD_LOCAL]" classname="system" time="3.243">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuWaitExternalSemaphoresAsync,mode=RELAXED]" classname="system" time="2.996">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDestroyExternalSemaphore,mode=GLOBAL]" classname="system" time="3.557">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDestroyExternalSemaphore,mode=THREAD_LOCAL]" classname="system" time="3.285">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDestroyExternalSemaphore,mode=RELAXED]" classname="system" time="3.368">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsGLRegisterBuffer,mode=GLOBAL]" classname="system" time="2.172">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsGLRegisterBuffer,mode=THREAD_LOCAL]" classname="system" time="1.955">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsGLRegisterBuffer,mode=RELAXED]" classname="system" time="2.148">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsGLRegisterImage,mode=GLOBAL]" classname="system" time="2.248">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsGLRegisterImage,mode=THREAD_LOCAL]" classname="system" time="2.303">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsGLRegisterImage,mode=RELAXED]" classname="system" time="2.230">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsMapResources,mode=GLOBAL]" classname="system" time="2.509">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsMapResources,mode=THREAD_LOCAL]" classname="system" time="2.139">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsMapResources,mode=RELAXED]" classname="system" time="2.047">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsResourceGetMappedPointer,mode=GLOBAL]" classname="system" time="2.165">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsResourceGetMappedPointer,mode=THREAD_LOCAL]" classname="system" time="2.204">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsResourceGetMappedPointer,mode=RELAXED]" classname="system" time="2.142">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsSubResourceGetMappedArray,mode=GLOBAL]" classname="system" time="2.214">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsSubResourceGetMappedArray,mode=THREAD_LOCAL]" classname="system" time="2.044">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsSubResourceGetMappedArray,mode=RELAXED]" classname="system" time="2.316">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsUnmapResources,mode=GLOBAL]" classname="system" time="2.191">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsUnmapResources,mode=THREAD_LOCAL]" classname="system" time="2.059">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsUnmapResources,mode=RELAXED]" classname="system" time="2.187">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsUnregisterResource,mode=GLOBAL]" classname="system" time="2.200">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsUnregisterResource,mode=THREAD_LOCAL]" classname="system" time="2.715">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsUnregisterResource,mode=RELAXED]" classname="system" time="2.540">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuInit]" classname="system" time="1.520">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDriverGetVersion]" classname="system" time="1.466">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDeviceGet]" classname="system" time="1.450">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDeviceGetCount]" classname="system" time="1.472">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDeviceGetAttribute]" classname="system" time="1.399">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDeviceTotalMem]" classname="system" time="1.482">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDeviceCanAccessPeer]" classname="system" time="1.437">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxCreate]" classname="system" time="2.420">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxDestroy]" classname="system" time="4.272">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxGetCurrent]" classname="system" time="1.540">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxSetCurrent]" classname="system" time="1.668">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxPushCurrent]" classname="system" time="1.582">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxPopCurrent]" classname="system" time="1.617">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxAttach]" classname="system" time="2.775">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxDetach]" classname="system" time="3.037">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxGetDevice]" classname="system" time="1.717">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxGetDevice_v2]" classname="system" time="1.627">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxGetFlags]" classname="system" time="1.846">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxSynchronize]" classname="system" time="2.704">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxSynchronize_v2]" classname="system" time="2.545">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDevicePrimaryCtxRetain]" classname="system" time="1.456">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDevicePrimaryCtxRelease]" classname="system" time="1.230">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDevicePrimaryCtxGetState]" classname="system" time="1.365">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDevicePrimaryCtxSetFlags]" classname="system" time="1.279">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDeviceGetDevResource]" classname="system" time="1.304">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDevSmResourceSplitByCount]" classname="system" time="1.228">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDevResourceGenerateDesc]" classname="system" time="1.513">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGreenCtxCreate]" classname="system" time="2.308">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGreenCtxDestroy]" classname="system" time="1.452">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxFromGreenCtx]" classname="system" time="1.492">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGreenCtxStreamCreate]" classname="system" time="1.407">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGreenCtxRecordEvent]" classname="system" time="1.411">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGreenCtxWaitEvent]" classname="system" time="1.532">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemAlloc]" classname="system" time="1.343">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemAllocPitch]" classname="system" time="1.592">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemAllocManaged]" classname="system" time="1.314">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemFree]" classname="system" time="2.275">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemAllocHost]" classname="system" time="1.188">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemHostAlloc]" classname="system" time="1.479">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemFreeHost]" classname="system" time="2.405">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemHostRegister]" classname="system" time="1.342">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemHostUnregister]" classname="system" time="2.457">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemGetInfo]" classname="system" time="1.326">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuStreamAttachMemAsync]" classname="system" time="1.254">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemPrefetchAsync]" classname="system" time="1.159">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemAdvise]" classname="system" time="1.214">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemcpyHtoD]" classname="system" time="1.032">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemcpyDtoH]" classname="system" time="1.281">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemcpyHtoDAsync]" classname="system" time="1.447">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemcpyDtoHAsync]" classname="system" time="1.358">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemcpyDtoD]" classname="system" time="1.406">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemcpyDtoDAsync]" classname="system" time="1.447">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemcpy]" classname="system" time="1.668">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemcpyAsync]" classname="system" time="1.549">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemcpyPeer]" classname="system" time="1.318">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemcpy2D]" classname="system" time="1.608">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemsetD8]" classname="system" time="1.591">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemsetD8Async]" classname="system" time="1.627">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemsetD32]" classname="system" time="1.533">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemsetD32Async]" classname="system" time="1.689">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuPointerGetAttribute]" classname="system" time="1.360">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuPointerGetAttributes]" classname="system" time="1.631">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuPointerSetAttribute]" classname="system" time="1.482">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemGetAddressRange]" classname="system" time="1.494">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemHostGetDevicePointer]" classname="system" time="1.825">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemHostGetFlags]" classname="system" time="1.738">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemGetHandleForAddressRange]" classname="system" time="1.806">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuIpcGetMemHandle]" classname="system" time="1.813">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuIpcOpenMemHandle]" classname="system" time="2.174">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuIpcCloseMemHandle]" classname="system" time="3.223">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuIpcGetEventHandle]" classname="system" time="1.867">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuIpcOpenEventHandle]" classname="system" time="2.056">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuStreamCreate]" classname="system" time="1.906">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuStreamDestroy]" classname="system" time="1.676">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuStreamQuery]" classname="system" time="1.953">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuStreamSynchronize]" classname="system" time="1.617">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuStreamWaitEvent]" classname="system" time="1.515">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuStreamWaitValue32]" classname="system" time="1.559">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuStreamWriteValue32]" classname="system" time="1.581">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuStreamBeginCapture]" classname="system" time="1.492">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuStreamEndCapture]" classname="system" time="1.380">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuThreadExchangeStreamCaptureMode]" classname="system" time="1.502">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuStreamIsCapturing]" classname="system" time="1.410">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuEventCreate]" classname="system" time="1.464">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuEventDestroy]" classname="system" time="1.514">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuEventRecord]" classname="system" time="1.490">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuEventRecordWithFlags]" classname="system" time="1.540">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuEventQuery]" classname="system" time="1.431">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuEventSynchronize]" classname="system" time="1.622">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuEventElapsedTime]" classname="system" time="1.418">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuModuleLoadData]" classname="system" time="2.243">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuModuleUnload]" classname="system" time="2.533">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuLibraryLoadData]" classname="system" time="1.493">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuLibraryGetModule]" classname="system" time="2.576">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuLibraryUnload]" classname="system" time="1.283">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuLaunchKernel]" classname="system" time="1.191">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphGetNodes]" classname="system" time="1.262">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphClone]" classname="system" time="1.061">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphDestroy]" classname="system" time="1.050">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphInstantiateWithFlags]" classname="system" time="1.474">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphUpload]" classname="system" time="1.502">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphLaunch]" classname="system" time="1.482">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphExecDestroy]" classname="system" time="1.359">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDeviceGraphMemTrim]" classname="system" time="1.404">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemGetAllocationGranularity]" classname="system" time="1.463">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemCreate]" classname="system" time="1.481">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemRelease]" classname="system" time="1.581">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemAddressReserve]" classname="system" time="1.591">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemAddressFree]" classname="system" time="1.601">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemMap]" classname="system" time="1.640">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemUnmap]" classname="system" time="1.747">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemSetAccess]" classname="system" time="1.656">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemGetAccess]" classname="system" time="1.499">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemExportToShareableHandle]" classname="system" time="1.636">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemImportFromShareableHandle]" classname="system" time="1.849">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemRetainAllocationHandle]" classname="system" time="1.791">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemGetAllocationPropertiesFromHandle]" classname="system" time="1.438">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemPoolCreate]" classname="system" time="1.564">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemPoolDestroy]" classname="system" time="1.723">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDeviceGetDefaultMemPool]" classname="system" time="1.575">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDeviceGetMemPool]" classname="system" time="1.595">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDeviceSetMemPool]" classname="system" time="1.626">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemAllocAsync]" classname="system" time="1.430">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemAllocFromPoolAsync]" classname="system" time="1.508">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemFreeAsync]" classname="system" time="1.634">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemPoolTrimTo]" classname="system" time="1.779">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemPoolSetAccess]" classname="system" time="1.624">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemPoolGetAccess]" classname="system" time="1.710">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemPoolSetAttribute]" classname="system" time="1.442">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemPoolGetAttribute]" classname="system" time="1.542">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemPoolExportToShareableHandle]" classname="system" time="1.795">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemPoolImportFromShareableHandle]" classname="system" time="2.312">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemPoolExportPointer]" classname="system" time="2.227">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemPoolImportPointer]" classname="system" time="2.593">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuImportExternalMemory]" classname="system" time="2.668">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuExternalMemoryGetMappedBuffer]" classname="system" time="2.647">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDestroyExternalMemory]" classname="system" time="2.634">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuExternalMemoryGetMappedMipmappedArray]" classname="system" time="3.775">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMipmappedArrayGetLevel]" classname="system" time="3.637">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMipmappedArrayDestroy]" classname="system" time="4.133">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuImportExternalSemaphore]" classname="system" time="2.815">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuSignalExternalSemaphoresAsync]" classname="system" time="2.872">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuWaitExternalSemaphoresAsync]" classname="system" time="2.674">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDestroyExternalSemaphore]" classname="system" time="3.918">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphicsGLRegisterBuffer]" classname="system" time="2.837">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphicsGLRegisterImage]" classname="system" time="3.141">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphicsMapResources]" classname="system" time="2.091">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphicsResourceGetMappedPointer]" classname="system" time="1.768">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphicsSubResourceGetMappedArray]" classname="system" time="2.123">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphicsUnmapResources]" classname="system" time="2.051">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphicsUnregisterResource]" classname="system" time="3.282">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="thread/attach-needs-context" classname="system" time="0.989">
            <system-out>cuCtxAttach cannot bring a context to another thread: it returns INVALID_CONTEXT there: refused, 201</system-out>
        </testcase>
        <testcase name="thread/capture-blocks-other-thread" classname="system" time="1.369">
            <system-out>A global stream capture forbids allocation in other threads, but not export: refused, 900</system-out>
        </testcase>
        <testcase name="thread/context-destroyed-elsewhere" classname="system" time="1.799">
            <system-out>Destroying a context breaks it for every thread that has it current: refused, 201</system-out>
        </testcase>
        <testcase name="thread/free-waits-for-other-thread[memory=pinned]" classname="system" time="2.580">
            <system-out>Freeing memory waits for a kernel that another thread launched: works</system-out>
        </testcase>
        <testcase name="thread/free-waits-for-other-thread[memory=device]" classname="system" time="2.286">
            <system-out>Freeing memory waits for a kernel that another thread launched: works</system-out>
        </testcase>
        <testcase name="thread/independent-streams" classname="system" time="1.554">
            <system-out>One thread&apos;s kernel runs while another thread&apos;s stream is held up: works</system-out>
        </testcase>
        <testcase name="thread/kernels-at-once[boundary=thread]" classname="system" time="1.224">
            <system-out>Two threads can launch kernels on one buffer at once: works</system-out>
        </testcase>
        <testcase name="thread/kernels-at-once[boundary=context]" classname="system" time="2.441">
            <system-out>Two threads can launch kernels on one buffer at once: works</system-out>
        </testcase>
        <testcase name="thread/mem-info" classname="system" time="2.195">
            <system-out>cuMemGetInfo answers in any thread that has a context, and gives an error in one that has none: works</system-out>
        </testcase>
        <testcase name="thread/migrate" classname="system" time="1.225">
            <system-out>A context moves to another thread, with its memory, when one pops it and the other pushes it: works</system-out>
        </testcase>
        <testcase name="thread/no-current-context" classname="system" time="1.747">
            <system-out>A thread with no current context cannot use a device pointer, though it can query and free it: refused, 201
line 17: from cuModuleLoadData</system-out>
        </testcase>
        <testcase name="thread/one-owner" classname="system" time="1.499">
            <system-out>One thread can make all the calls for others that have no context: works</system-out>
        </testcase>
        <testcase name="thread/own-context" classname="system" time="2.553">
            <system-out>A thread with a context of its own can use and free another thread&apos;s pointer: works</system-out>
        </testcase>
        <testcase name="thread/pointer-across-contexts" classname="system" time="2.714">
            <system-out>Since CUDA 4.0, a copy accepts a pointer from another thread&apos;s context: works</system-out>
        </testcase>
        <testcase name="thread/primary-released" classname="system" time="2.926">
            <system-out>The primary context has one reference count for all threads, and the last release ends it: refused, 201</system-out>
        </testcase>
        <testcase name="thread/primary-reset-elsewhere" classname="system" time="4.075">
            <system-out>One thread&apos;s reset of the primary context frees every thread&apos;s memory: refused, 709</system-out>
        </testcase>
        <testcase name="thread/push-pop-attach" classname="system" time="1.629">
            <system-out>One context can be current in two threads, and each pushes, attaches and pops on its own: works</system-out>
        </testcase>
        <testcase name="thread/push-while-current[symbol=cuCtxPushCurrent]" classname="system" time="1.459">
            <system-out>The symbol from before CUDA 4.0 refuses to push a context that is current in another thread: refused, 201</system-out>
        </testcase>
        <testcase name="thread/push-while-current[symbol=cuCtxPushCurrent_v2]" classname="system" time="1.655">
            <system-out>Since CUDA 4.0, a thread can push a context that is still current in another: works</system-out>
        </testcase>
        <testcase name="thread/shared-context" classname="system" time="1.575">
            <system-out>A thread with the same context current can use and free another thread&apos;s pointer: works</system-out>
        </testcase>
        <testcase name="thread/sync-breaks-other-threads-capture[mode=GLOBAL]" classname="system" time="1.349">
            <system-out>A context-wide synchronise in one thread is refused while another thread captures: refused, 900</system-out>
        </testcase>
        <testcase name="thread/sync-breaks-other-threads-capture[mode=THREAD_LOCAL]" classname="system" time="1.465">
            <system-out>A context-wide synchronise in one thread is refused while another thread captures: refused, 900</system-out>
        </testcase>
        <testcase name="thread/vmm-across-contexts" classname="system" time="5.332">
            <system-out>A VMM mapping belongs to the process, and survives a reset of the context that made it: works</system-out>
        </testcase>
        <testcase name="vmm/access-is-per-mapping" classname="system" time="2.026">
            <system-out>An exporter&apos;s read-only access does not bind the importer: works</system-out>
        </testcase>
        <testcase name="vmm/bad-descriptors" classname="system" time="2.142">
            <system-out>Importing a descriptor that is closed or not CUDA&apos;s gives UNKNOWN: refused, 999</system-out>
        </testcase>
        <testcase name="vmm/granularity" classname="system" time="1.729">
            <system-out>An allocation&apos;s size must be a non-zero multiple of the granularity: works</system-out>
        </testcase>
        <testcase name="vmm/handle-types" classname="system" time="2.212">
            <system-out>An allocation can be exported only as a handle type that it was created with: refused, 1</system-out>
        </testcase>
        <testcase name="vmm/map-rules" classname="system" time="2.544">
            <system-out>An import must be mapped, opened to access and unmapped as a whole: works</system-out>
        </testcase>
        <testcase name="vmm/no-access-in-kernel" classname="system" time="2.693">
            <system-out>A kernel faults on a mapping that has no access granted: refused, 700</system-out>
        </testcase>
        <testcase name="vmm/no-access-set" classname="system" time="2.881">
            <system-out>A new mapping refuses copies and memsets until access is granted: as expected</system-out>
        </testcase>
        <testcase name="vmm/null-arguments" classname="system" time="2.682">
            <system-out>VMM export and import refuse null arguments and unknown flags: as expected</system-out>
        </testcase>
        <testcase name="vmm/outlives-exporter" classname="system" time="2.946">
            <system-out>A descriptor can be imported after its exporter is killed: works</system-out>
        </testcase>
        <testcase name="vmm/range-is-one-chunk" classname="system" time="2.574">
            <system-out>The address range of a buffer made of several VMM chunks is one chunk, and so is the retained handle: works</system-out>
        </testcase>
        <testcase name="vmm/rdma-capable" classname="system" time="2.920">
            <system-out>Memory marked for GPUDirect RDMA can be mapped and shared where the GPU advertises it: works</system-out>
        </testcase>
        <testcase name="vmm/read-only-importer" classname="system" time="3.299">
            <system-out>A read-only mapping can be read but refuses copies into it and memsets: as expected</system-out>
        </testcase>
        <testcase name="vmm/read-only-in-kernel" classname="system" time="3.132">
            <system-out>A kernel that writes to a read-only mapping faults, and the data is unchanged: refused, 700</system-out>
        </testcase>
        <testcase name="vmm/round-trip" classname="system" time="3.186">
            <system-out>A mapped import works after its descriptor is closed and its handle is released: works</system-out>
        </testcase>
        <testcase name="vmm/same-process-and-re-export" classname="system" time="2.975">
            <system-out>The exporter can import its own descriptor as a new handle, but no import can be exported: works</system-out>
        </testcase>
        <testcase name="vmm/several-allocations" classname="system" time="3.013">
            <system-out>Several allocations can be imported into one range, in any order: works</system-out>
        </testcase>
        <testcase name="vmm/unaligned-map" classname="system" time="2.641">
            <system-out>A mapping that ignores the granularity fails and leaves the range usable: as expected</system-out>
        </testcase>
        <testcase name="vulkan/binary-semaphore[boundary=thread]" classname="system" time="4.399">
            <system-out>A binary semaphore passes the turn from Vulkan to CUDA and back: works</system-out>
        </testcase>
        <testcase name="vulkan/binary-semaphore[boundary=process]" classname="system" time="4.405">
            <system-out>A binary semaphore passes the turn from Vulkan to CUDA and back: works</system-out>
        </testcase>
        <testcase name="vulkan/buffer-at-offset" classname="system" time="3.326">
            <system-out>A part of Vulkan&apos;s memory can be mapped, and nothing past its end: works</system-out>
        </testcase>
        <testcase name="vulkan/cuda-takes-descriptor" classname="system" time="3.332">
            <system-out>cuImportExternalMemory closes the descriptor that it imports: works</system-out>
        </testcase>
        <testcase name="vulkan/failed-import-closes-descriptor" classname="system" time="1.368">
            <system-out>An import that fails closes the descriptor all the same: refused, 999</system-out>
        </testcase>
        <testcase name="vulkan/image[boundary=thread]" classname="system" time="3.064">
            <system-out>CUDA reads and writes a tiled Vulkan image as an array: works</system-out>
        </testcase>
        <testcase name="vulkan/image[boundary=process]" classname="system" time="3.027">
            <system-out>CUDA reads and writes a tiled Vulkan image as an array: works</system-out>
        </testcase>
        <testcase name="vulkan/import-outlives-cuda" classname="system" time="3.391">
            <system-out>Vulkan&apos;s import outlives the CUDA process that allocated the memory: works</system-out>
        </testcase>
        <testcase name="vulkan/import-outlives-vulkan[ending=free]" classname="system" time="3.331">
            <system-out>CUDA&apos;s import outlives Vulkan&apos;s memory, and Vulkan&apos;s process: works</system-out>
        </testcase>
        <testcase name="vulkan/import-outlives-vulkan[ending=exit]" classname="system" time="4.040">
            <system-out>CUDA&apos;s import outlives Vulkan&apos;s memory, and Vulkan&apos;s process: works</system-out>
        </testcase>
        <testcase name="vulkan/import-outlives-vulkan[ending=kill]" classname="system" time="2.872">
            <system-out>CUDA&apos;s import outlives Vulkan&apos;s memory, and Vulkan&apos;s process: works</system-out>
        </testcase>
        <testcase name="vulkan/import-too-large" classname="system" time="2.798">
            <system-out>An import that states more than Vulkan allocated is not refused: hazard</system-out>
        </testcase>
        <testcase name="vulkan/mapping-outlives-import" classname="system" time="2.984">
            <system-out>A mapped buffer stays after cuDestroyExternalMemory, until cuMemFree: works</system-out>
        </testcase>
        <testcase name="vulkan/memory-as-vmm-handle" classname="system" time="3.503">
            <system-out>Vulkan&apos;s descriptor also imports as a VMM allocation: works</system-out>
        </testcase>
        <testcase name="vulkan/memory-to-cuda[boundary=thread]" classname="system" time="3.038">
            <system-out>CUDA imports Vulkan&apos;s memory, and each sees what the other writes: works</system-out>
        </testcase>
        <testcase name="vulkan/memory-to-cuda[boundary=process]" classname="system" time="3.157">
            <system-out>CUDA imports Vulkan&apos;s memory, and each sees what the other writes: works</system-out>
        </testcase>
        <testcase name="vulkan/no-ipc-handle" classname="system" time="3.460">
            <system-out>Imported Vulkan memory cannot be passed on as an IPC handle: refused, 1</system-out>
        </testcase>
        <testcase name="vulkan/semaphore-in-graph" classname="system" time="3.298">
            <system-out>A semaphore&apos;s signal can be captured, and happens when the graph runs: works</system-out>
        </testcase>
        <testcase name="vulkan/semaphore-outlives-vulkan" classname="system" time="3.723">
            <system-out>Two CUDA processes keep using a timeline semaphore after Vulkan&apos;s process has gone: works</system-out>
        </testcase>
        <testcase name="vulkan/semaphore-takes-descriptor" classname="system" time="3.732">
            <system-out>cuImportExternalSemaphore closes the descriptor that it imports: works</system-out>
        </testcase>
        <testcase name="vulkan/timeline-from-cuda[boundary=thread]" classname="system" time="3.783">
            <system-out>Vulkan&apos;s wait on a timeline semaphore ends only when CUDA&apos;s stream reaches the signal: works</system-out>
        </testcase>
        <testcase name="vulkan/timeline-from-cuda[boundary=process]" classname="system" time="4.176">
            <system-out>Vulkan&apos;s wait on a timeline semaphore ends only when CUDA&apos;s stream reaches the signal: works</system-out>
        </testcase>
        <testcase name="vulkan/timeline-to-cuda[boundary=thread]" classname="system" time="3.506">
            <system-out>CUDA&apos;s stream can wait for a timeline value that Vulkan has yet to signal: works</system-out>
        </testcase>
        <testcase name="vulkan/timeline-to-cuda[boundary=process]" classname="system" time="3.524">
            <system-out>CUDA&apos;s stream can wait for a timeline value that Vulkan has yet to signal: works</system-out>
        </testcase>
        <testcase name="vulkan/two-importers" classname="system" time="5.077">
            <system-out>Two CUDA processes meet in memory that Vulkan made: works</system-out>
        </testcase>
        <testcase name="vulkan/vmm-as-external-memory" classname="system" time="2.317">
            <system-out>cuImportExternalMemory takes a VMM descriptor, with no Vulkan at all: works</system-out>
        </testcase>
        <testcase name="vulkan/vmm-import-leaves-descriptor" classname="system" time="4.725">
            <system-out>Imported as a VMM allocation, Vulkan&apos;s descriptor stays the caller&apos;s: works</system-out>
        </testcase>
        <testcase name="vulkan/vmm-to-vulkan[boundary=thread]" classname="system" time="4.908">
            <system-out>Vulkan imports a VMM allocation, and each sees what the other writes: works</system-out>
        </testcase>
        <testcase name="vulkan/vmm-to-vulkan[boundary=process]" classname="system" time="4.911">
            <system-out>Vulkan imports a VMM allocation, and each sees what the other writes: works</system-out>
        </testcase>
        <testcase name="vulkan/vulkan-takes-descriptor" classname="system" time="4.745">
            <system-out>Vulkan closes the VMM descriptor that it imports: works</system-out>
        </testcase>
        <testcase name="width/attributes" classname="system" time="0.330">
            <system-out>Only a 64-bit process has unified addressing, VMM and pools: works at 64 bits</system-out>
        </testcase>
        <testcase name="width/ipc-export" classname="system" time="1.506">
            <system-out>cuIpcGetMemHandle works in a 64-bit process, and returns INVALID_CONTEXT in a 32-bit one: works at 64 bits</system-out>
        </testcase>
        <testcase name="width/narrow-exporter" classname="system" time="0.000">
            <skipped message="needs system at 32 bits: cuInit returned CUDA_ERROR_SYSTEM_DRIVER_MISMATCH (803)"/>
            <system-out>A 32-bit process has nothing to export to a 64-bit process: not tested</system-out>
        </testcase>
        <testcase name="width/narrow-importer[mechanism=ipc]" classname="system" time="0.000">
            <skipped message="needs system at 32 bits: cuInit returned CUDA_ERROR_SYSTEM_DRIVER_MISMATCH (803)"/>
            <system-out>A 32-bit process cannot import what a 64-bit process exports: not tested</system-out>
        </testcase>
        <testcase name="width/narrow-importer[mechanism=vmm]" classname="system" time="0.000">
            <skipped message="needs system at 32 bits: cuInit returned CUDA_ERROR_SYSTEM_DRIVER_MISMATCH (803)"/>
            <system-out>A 32-bit process cannot import what a 64-bit process exports: not tested</system-out>
        </testcase>
        <testcase name="width/narrow-importer[mechanism=pool]" classname="system" time="0.000">
            <skipped message="needs system at 32 bits: cuInit returned CUDA_ERROR_SYSTEM_DRIVER_MISMATCH (803)"/>
            <system-out>A 32-bit process cannot import what a 64-bit process exports: not tested</system-out>
        </testcase>
        <testcase name="width/vmm" classname="system" time="1.659">
            <system-out>VMM export and import work only in a 64-bit process: works at 64 bits</system-out>
        </testcase>
        <testcase name="workloads/nccl-cumem[boundary=process]" classname="system" time="1.776">
            <system-out>NCCL can export a buffer from its proxy thread, and the peer can free the import by its address: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-cumem[boundary=container]" classname="system" time="2.091">
            <system-out>NCCL can export a buffer from its proxy thread, and the peer can free the import by its address: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-host" classname="system" time="2.891">
            <system-out>NCCL can probe for host VMM memory and use it as a channel between CPUs and GPUs: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-legacy" classname="system" time="2.687">
            <system-out>NCCL ranks can register user buffers by legacy IPC and open each other&apos;s: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-same-process" classname="system" time="2.667">
            <system-out>NCCL ranks in one process can map a buffer at a second address with no export: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-shm[boundary=process]" classname="system" time="3.030">
            <system-out>NCCL can fall back to a shared-memory file that both ranks register: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-shm[boundary=container]" classname="system" time="2.708">
            <system-out>NCCL can fall back to a shared-memory file that both ranks register: works</system-out>
        </testcase>
        <testcase name="workloads/pytorch-expandable-segments" classname="system" time="2.981">
            <system-out>PyTorch can share an expandable segment chunk by chunk, through pidfd_getfd: works</system-out>
        </testcase>
        <testcase name="workloads/pytorch-legacy-ipc" classname="system" time="2.867">
            <system-out>PyTorch can send a tensor from inside a cached segment, ordered by an event: works</system-out>
        </testcase>
        <testcase name="workloads/traced-cuda-core-pool" classname="system" time="3.391">
            <system-out>cuda.core can give a worker a pool and a buffer from it: works</system-out>
        </testcase>
        <testcase name="workloads/traced-cupy-ipc" classname="system" time="3.028">
            <system-out>CuPy can give a worker an array through an IPC handle: works</system-out>
        </testcase>
        <testcase name="workloads/traced-numba-ipc" classname="system" time="2.920">
            <system-out>Numba can give a worker a device array through an IPC handle: works</system-out>
        </testcase>
        <testcase name="workloads/traced-pytorch-events" classname="system" time="3.468">
            <system-out>PyTorch can order a worker&apos;s reads of a shared tensor with an interprocess event: works</system-out>
        </testcase>
        <testcase name="workloads/traced-pytorch-expandable-segments" classname="system" time="3.663">
            <system-out>PyTorch can send a tensor that spans two chunks of an expandable segment: works</system-out>
        </testcase>
        <testcase name="workloads/traced-pytorch-legacy-ipc" classname="system" time="3.303">
            <system-out>PyTorch can send tensors to a worker, each with an IPC handle and an event: works</system-out>
        </testcase>
        <testcase name="workloads/traced-vmm-descriptor" classname="system" time="2.762">
            <system-out>A C program can send a VMM allocation&apos;s descriptor to its child: works</system-out>
        </testcase>
        <testcase name="workloads/triton-shared-memory[boundary=process]" classname="system" time="3.203">
            <system-out>Triton&apos;s server can register a client&apos;s region, check its size and write a result into it: works</system-out>
        </testcase>
        <testcase name="workloads/triton-shared-memory[boundary=container]" classname="system" time="3.083">
            <system-out>Triton&apos;s server can register a client&apos;s region, check its size and write a result into it: works</system-out>
        </testcase>
        <testcase name="workloads/ucx-first-pool-import" classname="system" time="2.898">
            <system-out>UCX imports a pool&apos;s first pointer twice and frees it once, so from 595 the pool cannot be destroyed: works</system-out>
        </testcase>
        <testcase name="workloads/ucx-legacy" classname="system" time="3.362">
            <system-out>UCX can open an interior pointer&apos;s handle from a progress thread that borrows the primary context: works</system-out>
        </testcase>
        <testcase name="workloads/ucx-pool" classname="system" time="3.385">
            <system-out>UCX can share a pool buffer that it knows only by address, and grant access after the import: works</system-out>
        </testcase>
        <testcase name="workloads/ucx-vmm" classname="system" time="3.323">
            <system-out>UCX can share a VMM buffer that it knows only by address, and keep only the mapping: works</system-out>
        </testcase>
        <testcase name="workloads/vllm-asks-for-fabric" classname="system" time="2.374">
            <system-out>Where fabric handles are advertised but no IMEX channel exists, vLLM&apos;s request for them is refused: refused, 800</system-out>
        </testcase>
        <testcase name="workloads/vllm-custom-all-reduce" classname="system" time="2.698">
            <system-out>vLLM&apos;s ranks can exchange graph buffers by base handle and offset, and add into each other&apos;s: works</system-out>
        </testcase>
        <testcase name="workloads/vllm-sleep-and-wake" classname="system" time="0.365">
            <system-out>vLLM can give its memory back while asleep, and wake at the same address with its data: works</system-out>
        </testcase>
        <testcase name="import-twice" classname="system" time="2.477">
            <system-out>A pool pointer that was imported twice survives its first free only from driver 595: refused, 1</system-out>
        </testcase>
        <testcase name="open-across-boundaries[boundary=thread]" classname="system" time="2.608">
            <system-out>An IPC handle opens only in another 64-bit process: refused, 201</system-out>
        </testcase>
        <testcase name="open-across-boundaries[boundary=context]" classname="system" time="3.217">
            <system-out>An IPC handle opens only in another 64-bit process: refused, 201</system-out>
        </testcase>
        <testcase name="open-across-boundaries[boundary=process]" classname="system" time="1.913">
            <system-out>An IPC handle opens only in another 64-bit process: works</system-out>
        </testcase>
        <testcase name="round-trip" classname="system" time="1.693">
            <system-out>A second process reads and writes memory through an IPC handle: works</system-out>
        </testcase>
    </testsuite>
    <testsuite name="system-32" tests="1" skipped="1" errors="0" failures="0" time="0.000">
        <properties>
            <property name="simulated" value="false"/>
            <property name="bits" value="32"/>
            <property name="driver" value="535.261.03"/>
            <property name="kernel_driver" value="580.178.04"/>
            <property name="cuda" value="12.2"/>
        </properties>
        <testcase name="the driver is usable" classname="system-32">
            <skipped message="cuInit returned CUDA_ERROR_SYSTEM_DRIVER_MISMATCH (803)">This libcuda does not match the kernel driver. Usually it is older: a stale cuda-compat package on the library path hides the host&apos;s libcuda, or the driver was upgraded with no reboot. Use the libcuda that came with the kernel driver, or a forward-compatibility package from a newer branch.</skipped>
        </testcase>
    </testsuite>
    <testsuite name="590" tests="1255" skipped="21" errors="0" failures="0" time="1174.683">
        <properties>
            <property name="simulated" value="false"/>
            <property name="bits" value="64"/>
            <property name="driver" value="590.48.01"/>
            <property name="kernel_driver" value="580.178.04"/>
            <property name="cuda" value="13.1"/>
            <property name="gpu" value="NVIDIA H200"/>
        </properties>
        <testcase name="checkpoint/after-closing-imports[mechanism=ipc]" classname="590" time="2.776">
            <system-out>An importer that has closed its import can be checkpointed, and can import again: works</system-out>
        </testcase>
        <testcase name="checkpoint/after-closing-imports[mechanism=vmm]" classname="590" time="2.780">
            <system-out>An importer that has closed its import can be checkpointed, and can import again: works</system-out>
        </testcase>
        <testcase name="checkpoint/after-closing-imports[mechanism=pool]" classname="590" time="3.027">
            <system-out>An importer that has closed its import can be checkpointed, and can import again: works</system-out>
        </testcase>
        <testcase name="checkpoint/before-init" classname="590" time="0.111">
            <system-out>A process that has not called cuInit cannot be locked: refused, 3</system-out>
        </testcase>
        <testcase name="checkpoint/event-exporter" classname="590" time="4.979">
            <system-out>An interprocess event still reaches its importer after its exporter is restored: works</system-out>
        </testcase>
        <testcase name="checkpoint/event-importer" classname="590" time="5.152">
            <system-out>An imported event still follows its exporter after the importer is restored: works</system-out>
        </testcase>
        <testcase name="checkpoint/host-vmm-exporter" classname="590" time="2.412">
            <system-out>A process that has exported host NUMA memory is checkpointed, but cannot be restored: refused, 999</system-out>
        </testcase>
        <testcase name="checkpoint/ipc-exporter" classname="590" time="1.752">
            <system-out>A process that has exported an IPC handle survives a checkpoint on 580, and dies on 590 and 595: crashes</system-out>
        </testcase>
        <testcase name="checkpoint/ipc-exporter-after-free" classname="590" time="2.972">
            <system-out>Once exported memory is freed, its process can be checkpointed: works</system-out>
        </testcase>
        <testcase name="checkpoint/ipc-importer" classname="590" time="1.383">
            <system-out>A process with an IPC handle open cannot be restored on 580, and dies in the checkpoint on 590 and 595: crashes</system-out>
        </testcase>
        <testcase name="checkpoint/keeps-objects" classname="590" time="4.337">
            <system-out>Streams, events, loaded kernels and graphs work after a restore: works</system-out>
        </testcase>
        <testcase name="checkpoint/lock-holds-calls" classname="590" time="4.259">
            <system-out>A locked process&apos;s next CUDA call does not return: hangs</system-out>
        </testcase>
        <testcase name="checkpoint/out-of-order" classname="590" time="1.240">
            <system-out>A process that is not locked cannot be checkpointed, restored or unlocked: refused, 401</system-out>
        </testcase>
        <testcase name="checkpoint/pool-exporter" classname="590" time="3.224">
            <system-out>A pool&apos;s exporter is restored with a copy of its memory, which its importer no longer shares: hazard</system-out>
        </testcase>
        <testcase name="checkpoint/pool-importer" classname="590" time="2.460">
            <system-out>A pool&apos;s importer is checkpointed, but cannot be restored: refused, 304</system-out>
        </testcase>
        <testcase name="checkpoint/private-memory[allocator=device]" classname="590" time="2.972">
            <system-out>A process comes back from a checkpoint with its memory, whether device, pinned, registered, pooled or mapped: works</system-out>
        </testcase>
        <testcase name="checkpoint/private-memory[allocator=pinned]" classname="590" time="2.427">
            <system-out>A process comes back from a checkpoint with its memory, whether device, pinned, registered, pooled or mapped: works</system-out>
        </testcase>
        <testcase name="checkpoint/private-memory[allocator=registered]" classname="590" time="3.091">
            <system-out>A process comes back from a checkpoint with its memory, whether device, pinned, registered, pooled or mapped: works</system-out>
        </testcase>
        <testcase name="checkpoint/private-memory[allocator=async]" classname="590" time="2.853">
            <system-out>A process comes back from a checkpoint with its memory, whether device, pinned, registered, pooled or mapped: works</system-out>
        </testcase>
        <testcase name="checkpoint/private-memory[allocator=vmm]" classname="590" time="2.683">
            <system-out>A process comes back from a checkpoint with its memory, whether device, pinned, registered, pooled or mapped: works</system-out>
        </testcase>
        <testcase name="checkpoint/registered-file" classname="590" time="3.339">
            <system-out>A shared file that both processes have registered is still shared after a restore: works</system-out>
        </testcase>
        <testcase name="checkpoint/states" classname="590" time="1.150">
            <system-out>A process goes from running to locked to checkpointed, and back the same way: works</system-out>
        </testcase>
        <testcase name="checkpoint/vmm-exporter" classname="590" time="3.183">
            <system-out>A VMM exporter is restored with a copy of its memory, which its importer no longer shares: hazard</system-out>
        </testcase>
        <testcase name="checkpoint/vmm-importer[mechanism=vmm]" classname="590" time="2.059">
            <system-out>A VMM importer is checkpointed, but cannot be restored: refused, 1</system-out>
        </testcase>
        <testcase name="checkpoint/vmm-importer[mechanism=vmm-host]" classname="590" time="1.958">
            <system-out>A VMM importer is checkpointed, but cannot be restored: refused, 1</system-out>
        </testcase>
        <testcase name="checkpoint/waits-for-kernel" classname="590" time="5.772">
            <system-out>A checkpoint lets a running kernel finish, and keeps its result: works</system-out>
        </testcase>
        <testcase name="context/module-belongs-to-one" classname="590" time="0.725">
            <system-out>A kernel loaded in one context cannot be launched in another: refused, 400</system-out>
        </testcase>
        <testcase name="context/peer-copy-on-one-gpu" classname="590" time="0.675">
            <system-out>cuMemcpyPeer copies between two contexts on one GPU: works</system-out>
        </testcase>
        <testcase name="context/primary-flags-after-reset" classname="590" time="1.672">
            <system-out>A reset puts the primary context&apos;s flags back to the default: works</system-out>
        </testcase>
        <testcase name="context/primary-flags-are-per-process" classname="590" time="0.730">
            <system-out>The primary context&apos;s flags are those set before it was made, in that process only: works</system-out>
        </testcase>
        <testcase name="context/primary-flags-while-active" classname="590" time="0.760">
            <system-out>One thread can change the primary context&apos;s flags under another that is using it: works</system-out>
        </testcase>
        <testcase name="context/primary-reset" classname="590" time="2.242">
            <system-out>A reset primary context stays current but dead until it is retained again: works</system-out>
        </testcase>
        <testcase name="context/stack" classname="590" time="2.263">
            <system-out>Contexts on one thread form a stack, and an allocation belongs to the one on top: works</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf[allocator=device]" classname="590" time="0.001">
            <system-out>Device memory exports as a dma-buf, and managed memory does not: works</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf[allocator=vmm]" classname="590" time="0.002">
            <system-out>Device memory exports as a dma-buf, and managed memory does not: works</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf[allocator=managed]" classname="590" time="0.001">
            <system-out>Device memory exports as a dma-buf, and managed memory does not: refused, 1</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf-inside-pool" classname="590" time="0.018">
            <system-out>From driver 590, a dma-buf can start inside a pool allocation: works</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf-later-in-pool" classname="590" time="0.002">
            <system-out>From driver 590, a pool&apos;s second allocation can be exported as a dma-buf: works</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf-of-managed-pool" classname="590" time="0.949">
            <system-out>Asking for a dma-buf of a managed pool&apos;s memory crashes the process: crashes, SIGSEGV</system-out>
        </testcase>
        <testcase name="descriptor/duplicate[mechanism=vmm]" classname="590" time="0.347">
            <system-out>A duplicate of an exported descriptor imports after the original is closed: works</system-out>
        </testcase>
        <testcase name="descriptor/duplicate[mechanism=vmm-host]" classname="590" time="0.353">
            <system-out>A duplicate of an exported descriptor imports after the original is closed: works</system-out>
        </testcase>
        <testcase name="descriptor/limit" classname="590" time="0.946">
            <system-out>An export fails cleanly at the descriptor limit, and works once there is room: as expected</system-out>
        </testcase>
        <testcase name="descriptor/no-leak[mechanism=ipc]" classname="590" time="0.014">
            <system-out>Sharing and releasing memory over and over leaks no descriptor: works</system-out>
        </testcase>
        <testcase name="descriptor/no-leak[mechanism=vmm]" classname="590" time="0.026">
            <system-out>Sharing and releasing memory over and over leaks no descriptor: works</system-out>
        </testcase>
        <testcase name="descriptor/no-leak[mechanism=vmm-host]" classname="590" time="0.044">
            <system-out>Sharing and releasing memory over and over leaks no descriptor: works</system-out>
        </testcase>
        <testcase name="descriptor/no-leak[mechanism=pool]" classname="590" time="0.028">
            <system-out>Sharing and releasing memory over and over leaks no descriptor: works</system-out>
        </testcase>
        <testcase name="descriptor/one-per-export" classname="590" time="0.006">
            <system-out>Each VMM export opens one descriptor, and an import opens none: works</system-out>
        </testcase>
        <testcase name="device/attributes" classname="590" time="0.001">
            <system-out>A Hopper GPU advertises every way of sharing: works</system-out>
        </testcase>
        <testcase name="device/newer-attribute" classname="590" time="0.000">
            <system-out>An attribute that came with CUDA 13.1 is an invalid value before it: works</system-out>
        </testcase>
        <testcase name="device/ordinals" classname="590" time="0.001">
            <system-out>Device 0 exists and is current, and an ordinal beyond the count is refused: as expected</system-out>
        </testcase>
        <testcase name="device/unknown-attribute" classname="590" time="0.001">
            <system-out>Asking for an attribute that the driver lacks fails, and later calls are unharmed: as expected</system-out>
        </testcase>
        <testcase name="event/across-boundaries[boundary=process]" classname="590" time="0.002">
            <system-out>An event opens in another process only if the two share /dev/shm: works</system-out>
        </testcase>
        <testcase name="event/across-boundaries[boundary=container]" classname="590" time="0.304">
            <system-out>An event opens in another process only if the two share /dev/shm: refused, 205</system-out>
        </testcase>
        <testcase name="event/flags" classname="590" time="0.002">
            <system-out>Only an event made with INTERPROCESS and DISABLE_TIMING can be exported: works</system-out>
        </testcase>
        <testcase name="event/host-waits-for-kernel" classname="590" time="0.407">
            <system-out>cuEventSynchronize on an imported event blocks until the other process&apos;s kernel ends: works</system-out>
        </testcase>
        <testcase name="event/importer-records" classname="590" time="0.007">
            <system-out>The exporter waits for work that the importer recorded: works</system-out>
        </testcase>
        <testcase name="event/importer-side" classname="590" time="0.005">
            <system-out>An imported event can be recorded and opened again, but not timed or exported: as expected</system-out>
        </testcase>
        <testcase name="event/orders-work[mechanism=ipc]" classname="590" time="0.011">
            <system-out>A shared event orders two processes&apos; work if the record is issued before the wait: works</system-out>
        </testcase>
        <testcase name="event/orders-work[mechanism=vmm]" classname="590" time="0.013">
            <system-out>A shared event orders two processes&apos; work if the record is issued before the wait: works</system-out>
        </testcase>
        <testcase name="event/orders-work[mechanism=vmm-host]" classname="590" time="0.020">
            <system-out>A shared event orders two processes&apos; work if the record is issued before the wait: works</system-out>
        </testcase>
        <testcase name="event/orders-work[mechanism=pool]" classname="590" time="0.014">
            <system-out>A shared event orders two processes&apos; work if the record is issued before the wait: works</system-out>
        </testcase>
        <testcase name="event/other-context[kind=ordinary]" classname="590" time="0.001">
            <system-out>A stream can wait for an ordinary event from another context of the same process: works</system-out>
        </testcase>
        <testcase name="event/other-context[kind=interprocess]" classname="590" time="1.669">
            <system-out>Waiting for an interprocess event from another context of the same process crashes it: crashes, SIGSEGV</system-out>
        </testcase>
        <testcase name="event/outlives-exporter" classname="590" time="1.053">
            <system-out>An event handle still opens after the event is destroyed, and after its exporter exits: works</system-out>
        </testcase>
        <testcase name="event/wait-before-record" classname="590" time="0.005">
            <system-out>A wait issued before the record waits for nothing, and silently reads stale data: hazard</system-out>
        </testcase>
        <testcase name="fabric/needs-imex" classname="590" time="0.001">
            <system-out>Fabric handles are advertised, but refused without an IMEX channel: refused, 800</system-out>
        </testcase>
        <testcase name="fabric/pool-is-no-probe" classname="590" time="0.001">
            <system-out>A fabric pool can be created without an IMEX channel, so creating one proves nothing: works</system-out>
        </testcase>
        <testcase name="fabric/round-trip" classname="590" time="0.000">
            <skipped message="needs an IMEX channel"/>
            <system-out>A fabric handle shares memory as plain bytes, with no descriptor: not tested</system-out>
        </testcase>
        <testcase name="fabric/stale-handle" classname="590" time="0.000">
            <skipped message="needs an IMEX channel"/>
            <system-out>A fabric handle does not keep its allocation alive: not tested</system-out>
        </testcase>
        <testcase name="fabric/zeroed-handle" classname="590" time="0.001">
            <system-out>An all-zero fabric handle is refused, with a code that depends on the IMEX set-up: refused, 801</system-out>
        </testcase>
        <testcase name="fork/after-context" classname="590" time="0.999">
            <system-out>A child forked after CUDA was in use cannot use CUDA, and the parent is unharmed: refused, 3</system-out>
        </testcase>
        <testcase name="fork/after-init-only" classname="590" time="0.380">
            <system-out>cuInit alone in the parent is enough to break a forked child: refused, 3</system-out>
        </testcase>
        <testcase name="fork/before-init" classname="590" time="2.821">
            <system-out>A child forked before cuInit can initialise and share, even if the parent asked for the version: works</system-out>
        </testcase>
        <testcase name="graph/ends-in-other-thread[mode=GLOBAL]" classname="590" time="1.991">
            <system-out>Only a relaxed capture can be ended by another thread: refused, 908</system-out>
        </testcase>
        <testcase name="graph/ends-in-other-thread[mode=THREAD_LOCAL]" classname="590" time="2.739">
            <system-out>Only a relaxed capture can be ended by another thread: refused, 908</system-out>
        </testcase>
        <testcase name="graph/ends-in-other-thread[mode=RELAXED]" classname="590" time="2.741">
            <system-out>Only a relaxed capture can be ended by another thread: works</system-out>
        </testcase>
        <testcase name="graph/frees-outside-memory" classname="590" time="3.114">
            <system-out>A capture cannot free stream-ordered memory that was allocated outside it: refused, 1</system-out>
        </testcase>
        <testcase name="graph/launch-elsewhere[boundary=thread]" classname="590" time="3.028">
            <system-out>A graph can be launched by another thread, and from another context: works</system-out>
        </testcase>
        <testcase name="graph/launch-elsewhere[boundary=context]" classname="590" time="5.190">
            <system-out>A graph can be launched by another thread, and from another context: works</system-out>
        </testcase>
        <testcase name="graph/launch-into-capture" classname="590" time="3.498">
            <system-out>A graph cannot be launched into a stream that is being captured: refused, 900</system-out>
        </testcase>
        <testcase name="graph/memory-node-has-one-user" classname="590" time="2.933">
            <system-out>A graph with a memory node cannot be cloned, or instantiated twice, for a second thread: refused, 801</system-out>
        </testcase>
        <testcase name="graph/memory-node-in-other-thread" classname="590" time="2.983">
            <system-out>Memory that a graph allocates stays after the launch, for any thread to use and free: works</system-out>
        </testcase>
        <testcase name="graph/memory-node-is-private" classname="590" time="2.816">
            <system-out>Memory that a graph allocates cannot be shared: not from an exportable pool, and not by an IPC handle: refused, 1</system-out>
        </testcase>
        <testcase name="graph/memory-node-relaunch[flags=0]" classname="590" time="3.243">
            <system-out>A graph whose allocation is not yet freed launches again only with AUTO_FREE_ON_LAUNCH: refused, 1</system-out>
        </testcase>
        <testcase name="graph/memory-node-relaunch[flags=1]" classname="590" time="3.371">
            <system-out>A graph whose allocation is not yet freed launches again only with AUTO_FREE_ON_LAUNCH: works</system-out>
        </testcase>
        <testcase name="graph/other-thread-joins[rejoins=true]" classname="590" time="3.246">
            <system-out>Another thread&apos;s stream joins a capture by an event, and must join back before it ends: works</system-out>
        </testcase>
        <testcase name="graph/other-thread-joins[rejoins=false]" classname="590" time="2.904">
            <system-out>Another thread&apos;s stream joins a capture by an event, and must join back before it ends: refused, 904</system-out>
        </testcase>
        <testcase name="graph/polls-captured-event" classname="590" time="0.002">
            <system-out>A thread that polls an event which was recorded in a capture breaks that capture: refused, 907</system-out>
        </testcase>
        <testcase name="graph/records-shared-event[flags=DEFAULT]" classname="590" time="3.009">
            <system-out>An interprocess event can be recorded in a graph only as an external record: refused, 900</system-out>
        </testcase>
        <testcase name="graph/records-shared-event[flags=EXTERNAL]" classname="590" time="2.753">
            <system-out>An interprocess event can be recorded in a graph only as an external record: works</system-out>
        </testcase>
        <testcase name="graph/remapped-memory" classname="590" time="3.218">
            <system-out>A graph follows its address to new memory, after the old is unmapped and released: works</system-out>
        </testcase>
        <testcase name="graph/shared-memory[mechanism=ipc]" classname="590" time="3.051">
            <system-out>A graph works on imported memory, and each launch sees the exporter&apos;s latest data: works</system-out>
        </testcase>
        <testcase name="graph/shared-memory[mechanism=vmm]" classname="590" time="3.172">
            <system-out>A graph works on imported memory, and each launch sees the exporter&apos;s latest data: works</system-out>
        </testcase>
        <testcase name="graph/shared-memory[mechanism=pool]" classname="590" time="3.440">
            <system-out>A graph works on imported memory, and each launch sees the exporter&apos;s latest data: works</system-out>
        </testcase>
        <testcase name="graph/waits-for-outside-event" classname="590" time="0.001">
            <system-out>A capture cannot make an ordinary wait for an event that was recorded outside it: refused, 905</system-out>
        </testcase>
        <testcase name="graph/waits-for-shared-event" classname="590" time="3.397">
            <system-out>A graph can wait for another process&apos;s event, as an external wait: works</system-out>
        </testcase>
        <testcase name="green/across-processes[mechanism=ipc]" classname="590" time="1.903">
            <system-out>Two processes share memory from inside green contexts: works</system-out>
        </testcase>
        <testcase name="green/across-processes[mechanism=vmm]" classname="590" time="2.024">
            <system-out>Two processes share memory from inside green contexts: works</system-out>
        </testcase>
        <testcase name="green/across-processes[mechanism=pool]" classname="590" time="1.899">
            <system-out>Two processes share memory from inside green contexts: works</system-out>
        </testcase>
        <testcase name="green/event-orders-work" classname="590" time="2.722">
            <system-out>An event makes a whole green context wait for a stream of the primary one: works</system-out>
        </testcase>
        <testcase name="green/graph-outside" classname="590" time="2.519">
            <system-out>A graph that was captured on a green context&apos;s stream runs on the primary context&apos;s: works</system-out>
        </testcase>
        <testcase name="green/moves-between-threads" classname="590" time="2.456">
            <system-out>A green context moves to another thread, with its streams: works</system-out>
        </testcase>
        <testcase name="green/opens-handle-again" classname="590" time="1.575">
            <system-out>A handle that is open in the primary context opens again in a green one, at the same address: works</system-out>
        </testcase>
        <testcase name="green/retains-primary" classname="590" time="2.332">
            <system-out>A green context keeps the primary context alive, and no longer: works</system-out>
        </testcase>
        <testcase name="green/shared-event" classname="590" time="2.282">
            <system-out>A green context&apos;s stream can wait for an event that the primary context imported: works</system-out>
        </testcase>
        <testcase name="green/shares-primary-memory" classname="590" time="1.571">
            <system-out>A green context uses the primary context&apos;s memory, and what it allocates outlives it: works</system-out>
        </testcase>
        <testcase name="green/synchronize-is-one-way[waiter=green]" classname="590" time="2.378">
            <system-out>Synchronising a green context does not wait for the primary one, which does wait for it: works</system-out>
        </testcase>
        <testcase name="green/synchronize-is-one-way[waiter=primary]" classname="590" time="2.453">
            <system-out>Synchronising a green context does not wait for the primary one, which does wait for it: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=context,mechanism=pointer]" classname="590" time="0.004">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=process,mechanism=ipc]" classname="590" time="0.004">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=context,mechanism=vmm]" classname="590" time="0.007">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=process,mechanism=vmm]" classname="590" time="0.008">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=context,mechanism=vmm-host]" classname="590" time="0.012">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=process,mechanism=vmm-host]" classname="590" time="0.012">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=process,mechanism=pool]" classname="590" time="0.008">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/exporter-exits[boundary=process,mechanism=ipc]" classname="590" time="1.375">
            <system-out>An import stays usable after the exporter exits: works</system-out>
        </testcase>
        <testcase name="grid/exporter-exits[boundary=process,mechanism=vmm]" classname="590" time="1.269">
            <system-out>An import stays usable after the exporter exits: works</system-out>
        </testcase>
        <testcase name="grid/exporter-exits[boundary=process,mechanism=vmm-host]" classname="590" time="1.251">
            <system-out>An import stays usable after the exporter exits: works</system-out>
        </testcase>
        <testcase name="grid/exporter-exits[boundary=process,mechanism=pool]" classname="590" time="1.197">
            <system-out>An import stays usable after the exporter exits: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=thread,mechanism=pointer]" classname="590" time="0.003">
            <system-out>A raw pointer is refused once its owner has freed the memory: refused, 1</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=process,mechanism=ipc]" classname="590" time="0.959">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=thread,mechanism=vmm]" classname="590" time="0.005">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=process,mechanism=vmm]" classname="590" time="0.006">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=thread,mechanism=vmm-host]" classname="590" time="0.009">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=process,mechanism=vmm-host]" classname="590" time="0.009">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=process,mechanism=pool]" classname="590" time="1.054">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-killed[boundary=process,mechanism=ipc]" classname="590" time="0.919">
            <system-out>An import stays usable after the exporter is killed: works</system-out>
        </testcase>
        <testcase name="grid/exporter-killed[boundary=process,mechanism=vmm]" classname="590" time="1.069">
            <system-out>An import stays usable after the exporter is killed: works</system-out>
        </testcase>
        <testcase name="grid/exporter-killed[boundary=process,mechanism=vmm-host]" classname="590" time="1.039">
            <system-out>An import stays usable after the exporter is killed: works</system-out>
        </testcase>
        <testcase name="grid/exporter-killed[boundary=process,mechanism=pool]" classname="590" time="0.940">
            <system-out>An import stays usable after the exporter is killed: works</system-out>
        </testcase>
        <testcase name="grid/fork-server[boundary=fork,mechanism=ipc]" classname="590" time="0.841">
            <system-out>A worker forked from a server that never initialised CUDA can import: works</system-out>
        </testcase>
        <testcase name="grid/fork-server[boundary=fork,mechanism=vmm]" classname="590" time="0.882">
            <system-out>A worker forked from a server that never initialised CUDA can import: works</system-out>
        </testcase>
        <testcase name="grid/fork-server[boundary=fork,mechanism=pool]" classname="590" time="0.891">
            <system-out>A worker forked from a server that never initialised CUDA can import: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=process,mechanism=ipc]" classname="590" time="0.003">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=container,mechanism=ipc]" classname="590" time="0.003">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=process,mechanism=vmm]" classname="590" time="0.005">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=container,mechanism=vmm]" classname="590" time="0.006">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=process,mechanism=vmm-host]" classname="590" time="0.009">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=container,mechanism=vmm-host]" classname="590" time="0.010">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=process,mechanism=pool]" classname="590" time="0.022">
            <system-out>A pool pointer that was imported twice survives the first free only from driver 595: refused, 1</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=container,mechanism=pool]" classname="590" time="0.021">
            <system-out>A pool pointer that was imported twice survives the first free only from driver 595: refused, 1</system-out>
        </testcase>
        <testcase name="grid/importer-killed[boundary=process,mechanism=ipc]" classname="590" time="0.988">
            <system-out>The exporter keeps its memory, and can free it, after an importer is killed: works</system-out>
        </testcase>
        <testcase name="grid/importer-killed[boundary=process,mechanism=vmm]" classname="590" time="0.935">
            <system-out>The exporter keeps its memory, and can free it, after an importer is killed: works</system-out>
        </testcase>
        <testcase name="grid/importer-killed[boundary=process,mechanism=vmm-host]" classname="590" time="1.130">
            <system-out>The exporter keeps its memory, and can free it, after an importer is killed: works</system-out>
        </testcase>
        <testcase name="grid/importer-killed[boundary=process,mechanism=pool]" classname="590" time="1.012">
            <system-out>The exporter keeps its memory, and can free it, after an importer is killed: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=context,mechanism=pointer]" classname="590" time="0.004">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=process,mechanism=ipc]" classname="590" time="0.005">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=context,mechanism=vmm]" classname="590" time="0.006">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=process,mechanism=vmm]" classname="590" time="0.006">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=context,mechanism=vmm-host]" classname="590" time="0.009">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=process,mechanism=vmm-host]" classname="590" time="0.011">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=process,mechanism=pool]" classname="590" time="0.008">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/memory-returned[boundary=process,mechanism=ipc]" classname="590" time="0.003">
            <system-out>Shared memory goes back to the device at the last close, and no sooner: works</system-out>
        </testcase>
        <testcase name="grid/memory-returned[boundary=process,mechanism=vmm]" classname="590" time="0.007">
            <system-out>Shared memory goes back to the device at the last close, and no sooner: works</system-out>
        </testcase>
        <testcase name="grid/memory-returned[boundary=process,mechanism=pool]" classname="590" time="0.019">
            <system-out>Shared memory goes back to the device at the last close, and no sooner: works</system-out>
        </testcase>
        <testcase name="grid/re-export[boundary=process,mechanism=ipc]" classname="590" time="0.004">
            <system-out>An importer cannot export what it imported: refused, 1</system-out>
        </testcase>
        <testcase name="grid/re-export[boundary=process,mechanism=vmm]" classname="590" time="0.005">
            <system-out>An importer cannot export what it imported: refused, 1</system-out>
        </testcase>
        <testcase name="grid/re-export[boundary=process,mechanism=vmm-host]" classname="590" time="0.008">
            <system-out>An importer cannot export what it imported: refused, 1</system-out>
        </testcase>
        <testcase name="grid/re-export[boundary=process,mechanism=pool]" classname="590" time="0.007">
            <system-out>An importer cannot export what it imported: refused, 1</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=process,mechanism=ipc]" classname="590" time="0.005">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=container,mechanism=ipc]" classname="590" time="0.005">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=process,mechanism=vmm]" classname="590" time="0.008">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=container,mechanism=vmm]" classname="590" time="0.008">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=process,mechanism=vmm-host]" classname="590" time="0.011">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=container,mechanism=vmm-host]" classname="590" time="0.008">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=process,mechanism=pool]" classname="590" time="0.022">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=container,mechanism=pool]" classname="590" time="0.008">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=pointer]" classname="590" time="0.009">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=pointer]" classname="590" time="0.007">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=pointer]" classname="590" time="0.002">
            <system-out>A raw pointer is refused in another process: refused, 1</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=pointer]" classname="590" time="0.901">
            <system-out>A child that was forked after CUDA was used can import nothing: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=pointer]" classname="590" time="0.002">
            <system-out>A raw pointer is refused in another process: refused, 1</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=ipc]" classname="590" time="0.002">
            <system-out>An IPC handle does not open in the process that exported it: refused, 201</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=ipc]" classname="590" time="0.001">
            <system-out>An IPC handle does not open in the process that exported it: refused, 201</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=ipc]" classname="590" time="0.009">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=ipc]" classname="590" time="0.966">
            <system-out>A child that was forked after CUDA was used can import nothing: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=ipc]" classname="590" time="0.008">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=vmm]" classname="590" time="0.013">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=vmm]" classname="590" time="0.010">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=vmm]" classname="590" time="0.010">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=vmm]" classname="590" time="0.915">
            <system-out>A child that was forked after CUDA was used can import nothing: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=vmm]" classname="590" time="0.010">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=vmm-host]" classname="590" time="0.016">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=vmm-host]" classname="590" time="0.013">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=vmm-host]" classname="590" time="0.016">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=vmm-host]" classname="590" time="0.861">
            <system-out>A child that was forked after CUDA was used can import nothing: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=vmm-host]" classname="590" time="0.013">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=pool]" classname="590" time="0.011">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=pool]" classname="590" time="0.012">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=pool]" classname="590" time="0.011">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=pool]" classname="590" time="1.018">
            <system-out>A child that was forked after CUDA was used can import nothing: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=pool]" classname="590" time="0.011">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=thread,mechanism=pointer]" classname="590" time="0.004">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=process,mechanism=ipc]" classname="590" time="0.006">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=thread,mechanism=vmm]" classname="590" time="0.009">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=process,mechanism=vmm]" classname="590" time="0.008">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=thread,mechanism=vmm-host]" classname="590" time="0.013">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=process,mechanism=vmm-host]" classname="590" time="0.014">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=process,mechanism=pool]" classname="590" time="0.010">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="host/cpu-as-device" classname="590" time="0.993">
            <system-out>CU_DEVICE_CPU is refused as a device id, and the host cannot be granted access to device memory: crashes</system-out>
        </testcase>
        <testcase name="host/hybrid-bandwidth" classname="590" time="0.544">
            <system-out>Memsets, copies and kernels write all of a 2 GiB range that is half device and half host memory: works</system-out>
        </testcase>
        <testcase name="host/hybrid-range" classname="590" time="0.005">
            <system-out>One range can join device and host memory, and the CPU can be granted only the host half: works</system-out>
        </testcase>
        <testcase name="host/hybrid-span" classname="590" time="0.012">
            <system-out>From driver 550.54.14, one memset or copy can span the device half and the host half: works</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemCreate,location=HOST]" classname="590" time="0.002">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: refused, 1</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemCreate,location=HOST_NUMA]" classname="590" time="0.003">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: works</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemCreate,location=HOST_NUMA_CURRENT]" classname="590" time="0.001">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: refused, 1</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemPoolCreate,location=HOST]" classname="590" time="0.001">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: refused, 1</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemPoolCreate,location=HOST_NUMA]" classname="590" time="0.001">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: works</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemPoolCreate,location=HOST_NUMA_CURRENT]" classname="590" time="0.001">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: refused, 1</system-out>
        </testcase>
        <testcase name="host/numa-shared" classname="590" time="0.010">
            <system-out>Another process can import host VMM memory and use it from its CPU: works</system-out>
        </testcase>
        <testcase name="host/numa-without-host-access" classname="590" time="0.839">
            <system-out>A CPU load from host VMM memory crashes if only the GPU was granted access: crashes, SIGSEGV</system-out>
        </testcase>
        <testcase name="host/since-12-2" classname="590" time="0.003">
            <system-out>From CUDA 12.2 VMM can allocate host memory, with the same 2 MiB granularity as device memory: works</system-out>
        </testcase>
        <testcase name="init/before-init" classname="590" time="0.175">
            <system-out>Nothing but the version query works before cuInit: refused, 101</system-out>
        </testcase>
        <testcase name="init/no-context" classname="590" time="0.225">
            <system-out>VMM and pools work with no context, while cuMemAlloc, streams and events need one: works</system-out>
        </testcase>
        <testcase name="init/no-visible-device" classname="590" time="0.314">
            <system-out>With CUDA_VISIBLE_DEVICES empty, cuInit fails and the driver stays uninitialised: refused, 100</system-out>
        </testcase>
        <testcase name="ipc/close-own-pointer" classname="590" time="1.116">
            <system-out>The exporter cannot close its own pointer, and trying does no harm: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=device]" classname="590" time="0.002">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: works</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=pitch]" classname="590" time="0.002">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: works</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=managed]" classname="590" time="0.001">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=pinned]" classname="590" time="0.004">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=registered]" classname="590" time="0.004">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=async]" classname="590" time="0.002">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=vmm]" classname="590" time="0.002">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/exporter-exits-before-open" classname="590" time="1.067">
            <system-out>A handle cannot be opened after its exporter has exited: refused, 400</system-out>
        </testcase>
        <testcase name="ipc/exporter-killed-while-open" classname="590" time="1.010">
            <system-out>A killed exporter&apos;s memory stays usable, but its handle opens for no one new: works</system-out>
        </testcase>
        <testcase name="ipc/freed-before-open" classname="590" time="1.049">
            <system-out>A stale handle fails to open, until the address is exported again and it opens the new data: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/freed-while-open" classname="590" time="1.242">
            <system-out>An import that was left open keeps the old data, and does not block the exporter&apos;s next buffer: works</system-out>
        </testcase>
        <testcase name="ipc/handle-kinds-mixed" classname="590" time="0.002">
            <system-out>A memory handle does not open as an event, nor an event handle as memory: refused, 205</system-out>
        </testcase>
        <testcase name="ipc/handles-are-stable" classname="590" time="0.002">
            <system-out>One allocation always exports the same bytes, and another allocation exports different ones: works</system-out>
        </testcase>
        <testcase name="ipc/importer-faults" classname="590" time="2.120">
            <system-out>An importer&apos;s kernel fault spares the exporter, and a reset does not cure the importer: as expected</system-out>
        </testcase>
        <testcase name="ipc/importer-misuse" classname="590" time="0.002">
            <system-out>An importer can neither export nor free the memory, and trying does no harm: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/interior-pointer" classname="590" time="0.003">
            <system-out>Exporting an interior pointer shares the whole allocation, and the importer gets its base: works</system-out>
        </testcase>
        <testcase name="ipc/null-arguments" classname="590" time="0.004">
            <system-out>Memory and event exports and opens refuse null arguments: as expected</system-out>
        </testcase>
        <testcase name="ipc/open-flags-and-no-context" classname="590" time="0.003">
            <system-out>Opening a handle needs a current context and exactly the lazy peer access flag: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/open-in-second-context" classname="590" time="1.943">
            <system-out>Only one context in a process can open a handle, though others can copy from the import: refused, 400</system-out>
        </testcase>
        <testcase name="ipc/open-twice" classname="590" time="0.003">
            <system-out>Opening a handle twice gives one address, which lasts until the second close: works</system-out>
        </testcase>
        <testcase name="ipc/open-twice-v1-symbol" classname="590" time="1.342">
            <system-out>The original cuIpcOpenMemHandle symbol refuses a second open: refused, 208</system-out>
        </testcase>
        <testcase name="ipc/pointer-past-end" classname="590" time="1.210">
            <system-out>A pointer beyond the allocation cannot be exported: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/round-trip" classname="590" time="0.004">
            <system-out>A kernel in a second process updates memory through an IPC handle: works</system-out>
        </testcase>
        <testcase name="ipc/same-process" classname="590" time="0.002">
            <system-out>A process cannot open its own handle, in any context: refused, 201</system-out>
        </testcase>
        <testcase name="ipc/sizes[size=4]" classname="590" time="0.003">
            <system-out>An import has exactly the size that was allocated: works</system-out>
        </testcase>
        <testcase name="ipc/sizes[size=40000]" classname="590" time="0.003">
            <system-out>An import has exactly the size that was allocated: works</system-out>
        </testcase>
        <testcase name="ipc/sizes[size=3145728]" classname="590" time="0.006">
            <system-out>An import has exactly the size that was allocated: works</system-out>
        </testcase>
        <testcase name="ipc/small-allocations" classname="590" time="1.348">
            <system-out>Exporting a small allocation exposes its neighbours to the importer&apos;s kernels: hazard</system-out>
        </testcase>
        <testcase name="ipc/zeroed-handle" classname="590" time="0.001">
            <system-out>An all-zero handle and a null pointer are refused: refused, 1</system-out>
        </testcase>
        <testcase name="isolation/both-are-pid-1" classname="590" time="0.023">
            <system-out>Legacy handles do not open between containers whose processes have the same id, but descriptors do: refused, 201</system-out>
        </testcase>
        <testcase name="isolation/container-exports[mechanism=ipc]" classname="590" time="0.003">
            <system-out>A container can export memory to a process outside it: works</system-out>
        </testcase>
        <testcase name="isolation/container-exports[mechanism=vmm]" classname="590" time="0.373">
            <system-out>A container can export memory to a process outside it: works</system-out>
        </testcase>
        <testcase name="isolation/container-exports[mechanism=vmm-host]" classname="590" time="0.015">
            <system-out>A container can export memory to a process outside it: works</system-out>
        </testcase>
        <testcase name="isolation/container-exports[mechanism=pool]" classname="590" time="0.044">
            <system-out>A container can export memory to a process outside it: works</system-out>
        </testcase>
        <testcase name="isolation/ipc-namespace" classname="590" time="0.434">
            <system-out>Everything can be shared into another IPC namespace: works</system-out>
        </testcase>
        <testcase name="isolation/net-namespace" classname="590" time="0.422">
            <system-out>Everything can be shared into another network namespace: works</system-out>
        </testcase>
        <testcase name="isolation/numa-calls-forbidden" classname="590" time="1.095">
            <system-out>Host NUMA memory can be allocated though seccomp blocks the NUMA system calls: works</system-out>
        </testcase>
        <testcase name="isolation/other-user" classname="590" time="1.256">
            <system-out>Another user can import memory, but not events: refused, 205</system-out>
        </testcase>
        <testcase name="isolation/pid-namespace" classname="590" time="0.428">
            <system-out>Everything can be shared into another PID namespace, if the two process ids differ: works</system-out>
        </testcase>
        <testcase name="isolation/pidfd-across-pid-namespaces" classname="590" time="0.415">
            <system-out>pidfd_getfd cannot take a descriptor from outside the PID namespace: refused, ESRCH</system-out>
        </testcase>
        <testcase name="isolation/pidfd-forbidden" classname="590" time="1.139">
            <system-out>Where seccomp blocks pidfd_getfd, a descriptor cannot be taken, but can still be sent: refused, EPERM</system-out>
        </testcase>
        <testcase name="isolation/private-dev-shm" classname="590" time="0.506">
            <system-out>A private /dev/shm stops events from being shared, but not memory: refused, 205</system-out>
        </testcase>
        <testcase name="isolation/rootless-container" classname="590" time="0.312">
            <system-out>A container with its own PIDs, IPC, network and /dev/shm can import memory, but not events: refused, 205</system-out>
        </testcase>
        <testcase name="lifetime/dead-exporter" classname="590" time="0.139">
            <system-out>A killed exporter&apos;s memory stays allocated until the importer closes it: hazard</system-out>
        </testcase>
        <testcase name="lifetime/free-memory" classname="590" time="0.004">
            <system-out>An open descriptor holds an allocation&apos;s memory after its handle is released: hazard</system-out>
        </testcase>
        <testcase name="lifetime/mapping-holds-memory" classname="590" time="0.006">
            <system-out>A forgotten mapping holds the memory after every handle and descriptor is gone: hazard</system-out>
        </testcase>
        <testcase name="managed/across-threads[boundary=thread]" classname="590" time="0.004">
            <system-out>One thread&apos;s CPU and another&apos;s kernel take turns on managed memory, even from another context: works</system-out>
        </testcase>
        <testcase name="managed/across-threads[boundary=context]" classname="590" time="0.004">
            <system-out>One thread&apos;s CPU and another&apos;s kernel take turns on managed memory, even from another context: works</system-out>
        </testcase>
        <testcase name="managed/attached-to-stream" classname="590" time="0.004">
            <system-out>Memory that is attached to one thread&apos;s stream keeps its data, and cannot be attached to the legacy stream: as expected</system-out>
        </testcase>
        <testcase name="managed/cpu-during-kernel" classname="590" time="0.505">
            <system-out>A thread can write managed memory while another&apos;s kernel is reading it: works</system-out>
        </testcase>
        <testcase name="managed/read-mostly-copies" classname="590" time="0.004">
            <system-out>One thread&apos;s write ends the read-only copy that another has prefetched to the GPU: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=device,boundary=thread]" classname="590" time="0.003">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=device,boundary=context]" classname="590" time="0.003">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=pitch,boundary=thread]" classname="590" time="0.003">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=pitch,boundary=context]" classname="590" time="0.003">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=managed,boundary=thread]" classname="590" time="0.003">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=managed,boundary=context]" classname="590" time="0.003">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=pinned,boundary=thread]" classname="590" time="0.005">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=pinned,boundary=context]" classname="590" time="0.005">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=registered,boundary=thread]" classname="590" time="0.005">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=registered,boundary=context]" classname="590" time="0.005">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=async,boundary=thread]" classname="590" time="0.004">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=async,boundary=context]" classname="590" time="0.003">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=vmm,boundary=thread]" classname="590" time="0.003">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=vmm,boundary=context]" classname="590" time="0.004">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/copy-across-registrations[second=registered]" classname="590" time="0.007">
            <system-out>One copy cannot cross from a registered piece of host memory into the next piece: refused, 1</system-out>
        </testcase>
        <testcase name="memory/copy-across-registrations[second=pageable]" classname="590" time="0.003">
            <system-out>One copy cannot cross from a registered piece of host memory into the next piece: refused, 1</system-out>
        </testcase>
        <testcase name="memory/free-async-any-allocator[allocator=cuMemAllocHost]" classname="590" time="0.003">
            <system-out>From driver 595, cuMemFreeAsync also frees pinned and managed memory: refused, 1</system-out>
        </testcase>
        <testcase name="memory/free-async-any-allocator[allocator=cuMemAllocManaged]" classname="590" time="0.001">
            <system-out>From driver 595, cuMemFreeAsync also frees pinned and managed memory: refused, 801</system-out>
        </testcase>
        <testcase name="memory/handle-types[mechanism=ipc]" classname="590" time="0.002">
            <system-out>A pointer&apos;s attributes say which descriptors it can be exported as: works</system-out>
        </testcase>
        <testcase name="memory/handle-types[mechanism=vmm]" classname="590" time="0.002">
            <system-out>A pointer&apos;s attributes say which descriptors it can be exported as: works</system-out>
        </testcase>
        <testcase name="memory/handle-types[mechanism=vmm-host]" classname="590" time="0.004">
            <system-out>A pointer&apos;s attributes say which descriptors it can be exported as: works</system-out>
        </testcase>
        <testcase name="memory/handle-types[mechanism=pool]" classname="590" time="0.002">
            <system-out>A pointer&apos;s attributes say which descriptors it can be exported as: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=device]" classname="590" time="0.001">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=pitch]" classname="590" time="0.001">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=managed]" classname="590" time="0.001">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=pinned]" classname="590" time="0.003">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=registered]" classname="590" time="0.004">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=async]" classname="590" time="0.002">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=vmm]" classname="590" time="0.002">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/pinned-is-mapped" classname="590" time="0.004">
            <system-out>Pinned host memory has one address for the CPU and the GPU: works</system-out>
        </testcase>
        <testcase name="memory/range-of-import[mechanism=ipc]" classname="590" time="0.003">
            <system-out>An address inside an import leads back to its base and size: works</system-out>
        </testcase>
        <testcase name="memory/range-of-import[mechanism=vmm]" classname="590" time="0.006">
            <system-out>An address inside an import leads back to its base and size: works</system-out>
        </testcase>
        <testcase name="memory/range-of-import[mechanism=pool]" classname="590" time="0.009">
            <system-out>An address inside an import leads back to its base and size: works</system-out>
        </testcase>
        <testcase name="memory/range-without-gpu-access" classname="590" time="0.024">
            <system-out>From driver 590, cuMemGetAddressRange knows host memory that only the CPU can reach: works</system-out>
        </testcase>
        <testcase name="memory/register-twice" classname="590" time="0.004">
            <system-out>Host memory can be registered once in a process, whichever thread asks: refused, 712</system-out>
        </testcase>
        <testcase name="memory/registration-outlives-munmap" classname="590" time="1.012">
            <system-out>A registration outlives munmap, so the next mapping at that address cannot be registered: refused, 712</system-out>
        </testcase>
        <testcase name="memory/sync-memops" classname="590" time="0.002">
            <system-out>SYNC_MEMOPS can be set on cuMemAlloc memory, but not on a VMM mapping: refused, 801</system-out>
        </testcase>
        <testcase name="mixed-driver/exporter-on-installed" classname="590" time="0.510">
            <system-out>A process on the libcuda under test imports everything from one on the installed libcuda: works</system-out>
        </testcase>
        <testcase name="mixed-driver/importer-counts-references" classname="590" time="0.464">
            <system-out>The importer&apos;s libcuda, not the exporter&apos;s, decides whether pool imports are counted: refused, 1</system-out>
        </testcase>
        <testcase name="mixed-driver/importer-on-installed" classname="590" time="0.012">
            <system-out>A process on the installed libcuda imports everything from one on the libcuda under test: works</system-out>
        </testcase>
        <testcase name="multi-gpu/counter[kernel=atomic_add]" classname="590" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>Blocks on two GPUs keep a shared counter exact with atomics or a lock, but not with plain increments: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/counter[kernel=locked_add]" classname="590" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>Blocks on two GPUs keep a shared counter exact with atomics or a lock, but not with plain increments: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/counter[kernel=racy_add]" classname="590" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>Blocks on two GPUs keep a shared counter exact with atomics or a lock, but not with plain increments: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/event-orders-work" classname="590" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>Across two GPUs too, a shared event orders work only if the record is issued before the wait: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/hidden-device[mechanism=ipc]" classname="590" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>Memory cannot be imported by a process that cannot see its GPU: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/hidden-device[mechanism=vmm]" classname="590" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>Memory cannot be imported by a process that cannot see its GPU: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/ipc-importers" classname="590" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>Importers on two GPUs share one legacy handle, which enables peer access by itself: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/nccl-peer-to-peer[mechanism=ipc]" classname="590" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>NCCL&apos;s ranks on two GPUs can write into each other&apos;s buffers: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/nccl-peer-to-peer[mechanism=vmm]" classname="590" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>NCCL&apos;s ranks on two GPUs can write into each other&apos;s buffers: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/peer-access" classname="590" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>Peer access is enabled once, in one direction, and lets a kernel use another GPU&apos;s memory: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/pool-access" classname="590" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>An importer grants and revokes a pool&apos;s peer access itself, and inherits none: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/vllm-all-reduce[mechanism=ipc]" classname="590" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>vLLM&apos;s ranks on two GPUs can read each other&apos;s buffers from inside a graph: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/vllm-all-reduce[mechanism=vmm]" classname="590" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>vLLM&apos;s ranks on two GPUs can read each other&apos;s buffers from inside a graph: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/vmm-access" classname="590" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>An import is reachable only from the GPUs that were granted access: not tested</system-out>
        </testcase>
        <testcase name="multicast/nccl-nvls" classname="590" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>NCCL&apos;s ranks on two GPUs can bind their memory to one multicast object, and map it: not tested</system-out>
        </testcase>
        <testcase name="multicast/needs-the-attribute" classname="590" time="0.001">
            <system-out>Where MULTICAST_SUPPORTED is 0, even the granularity query is refused: refused, 801</system-out>
        </testcase>
        <testcase name="opengl/buffer" classname="590" time="2.123">
            <system-out>CUDA maps an OpenGL buffer, and each sees what the other wrote: works</system-out>
        </testcase>
        <testcase name="opengl/deleted-buffer" classname="590" time="1.943">
            <system-out>A buffer that OpenGL has deleted cannot be registered: refused, 400</system-out>
        </testcase>
        <testcase name="opengl/mapping-rules" classname="590" time="1.818">
            <system-out>A resource has a pointer only while it is mapped, and is mapped only once: works</system-out>
        </testcase>
        <testcase name="opengl/needs-its-context[boundary=thread]" classname="590" time="1.655">
            <system-out>A buffer cannot be registered from a thread or process in which its OpenGL context is not current: refused, 219</system-out>
        </testcase>
        <testcase name="opengl/needs-its-context[boundary=process]" classname="590" time="1.802">
            <system-out>A buffer cannot be registered from a thread or process in which its OpenGL context is not current: refused, 219</system-out>
        </testcase>
        <testcase name="opengl/no-ipc-handle" classname="590" time="1.515">
            <system-out>A mapped OpenGL buffer cannot be passed on as an IPC handle: refused, 1</system-out>
        </testcase>
        <testcase name="opengl/pointer-in-other-thread" classname="590" time="1.733">
            <system-out>A thread with no OpenGL context can use a buffer that another has mapped: works</system-out>
        </testcase>
        <testcase name="opengl/texture" classname="590" time="1.324">
            <system-out>CUDA reads and writes an OpenGL texture as an array: works</system-out>
        </testcase>
        <testcase name="opengl/through-vulkan" classname="590" time="4.704">
            <system-out>OpenGL in one process and CUDA in another meet in memory that Vulkan made: works</system-out>
        </testcase>
        <testcase name="opengl/vmm-to-opengl[boundary=thread]" classname="590" time="2.419">
            <system-out>OpenGL imports a VMM allocation, and each sees what the other writes: works</system-out>
        </testcase>
        <testcase name="opengl/vmm-to-opengl[boundary=process]" classname="590" time="1.405">
            <system-out>OpenGL imports a VMM allocation, and each sees what the other writes: works</system-out>
        </testcase>
        <testcase name="pool/current-pool" classname="590" time="1.312">
            <system-out>cuMemAllocAsync gives shareable memory once a shareable pool is the device&apos;s current pool: works</system-out>
        </testcase>
        <testcase name="pool/describes-itself" classname="590" time="0.010">
            <system-out>From CUDA 13.2, an importer can ask a pool where its memory is: refused, 1</system-out>
        </testcase>
        <testcase name="pool/destroy-before-free-crashes" classname="590" time="18.133">
            <system-out>Destroying a pool before its memory is freed crashes a later pool, in most processes: crashes, SIGSEGV; a crash or a hang in 8 of 8 trials</system-out>
        </testcase>
        <testcase name="pool/destroy-import-in-use" classname="590" time="0.097">
            <system-out>An imported pool cannot be destroyed while a pointer from it is imported: refused, 1</system-out>
        </testcase>
        <testcase name="pool/export-pool-first" classname="590" time="0.006">
            <system-out>A pointer can be exported only after its pool, and neither passes for another kind of handle: works</system-out>
        </testcase>
        <testcase name="pool/exporter-killed" classname="590" time="1.161">
            <system-out>A pointer can be imported after the pool&apos;s exporter is killed: works</system-out>
        </testcase>
        <testcase name="pool/free-in-stream-order" classname="590" time="0.051">
            <system-out>An importer can free on a stream, and an event orders the exporter&apos;s free after it: works</system-out>
        </testcase>
        <testcase name="pool/freed-before-import" classname="590" time="1.226">
            <system-out>A pointer still imports, with its data, after the exporter frees it and trims the pool: works</system-out>
        </testcase>
        <testcase name="pool/grant-before-import[grant=before]" classname="590" time="1.324">
            <system-out>Granting the GPU access to an imported host pool before importing a pointer breaks the process&apos;s next pool: refused, 2</system-out>
        </testcase>
        <testcase name="pool/grant-before-import[grant=after]" classname="590" time="1.635">
            <system-out>Granting the GPU access to an imported host pool after importing a pointer leaves the next pool unharmed: works</system-out>
        </testcase>
        <testcase name="pool/host-access-is-not-inherited" classname="590" time="0.355">
            <system-out>An importer does not inherit the GPU access that the exporter granted on a host pool: as expected</system-out>
        </testcase>
        <testcase name="pool/host-numa" classname="590" time="0.071">
            <system-out>An import from a host pool is readable by the CPU, but a later grant does not open it to copies: as expected</system-out>
        </testcase>
        <testcase name="pool/import-pool-twice" classname="590" time="0.011">
            <system-out>Importing one pool twice gives the same pool: works</system-out>
        </testcase>
        <testcase name="pool/import-twice" classname="590" time="0.051">
            <system-out>From driver 595, a pool pointer that was imported twice needs two frees: refused, 1</system-out>
        </testcase>
        <testcase name="pool/import-twice-host" classname="590" time="0.071">
            <system-out>From driver 595, a host pool&apos;s pointer can be imported twice: refused, 208</system-out>
        </testcase>
        <testcase name="pool/importer-limits" classname="590" time="1.407">
            <system-out>An imported pool cannot allocate, become the device&apos;s pool or be exported: refused, 1</system-out>
        </testcase>
        <testcase name="pool/managed-is-synchronous" classname="590" time="0.006">
            <system-out>A managed pool&apos;s memory starts with SYNC_MEMOPS set, as other managed memory does: works</system-out>
        </testcase>
        <testcase name="pool/not-shareable" classname="590" time="0.014">
            <system-out>The default pool, and a pool made with no handle type, cannot be shared: refused, 1</system-out>
        </testcase>
        <testcase name="pool/null-arguments" classname="590" time="0.039">
            <system-out>Pool export and import refuse null arguments and a wrong handle type: as expected</system-out>
        </testcase>
        <testcase name="pool/round-trip" classname="590" time="0.007">
            <system-out>A second process imports a pool, then a pointer, and its kernel updates the memory: works</system-out>
        </testcase>
        <testcase name="pool/several-pools" classname="590" time="0.012">
            <system-out>Buffers from several pools can be imported side by side: works</system-out>
        </testcase>
        <testcase name="pool/usage-and-trim" classname="590" time="0.002">
            <system-out>A pool counts what is in use, and keeps freed memory up to its threshold until it is trimmed: works</system-out>
        </testcase>
        <testcase name="pool/wrong-pool" classname="590" time="0.008">
            <system-out>Export data is refused if it is all zeros or meets another pool: refused, 1</system-out>
        </testcase>
        <testcase name="process/copy-through-host[boundary=context]" classname="590" time="0.002">
            <system-out>A copy through host memory carries data to any other context or process: works</system-out>
        </testcase>
        <testcase name="process/copy-through-host[boundary=process]" classname="590" time="0.003">
            <system-out>A copy through host memory carries data to any other context or process: works</system-out>
        </testcase>
        <testcase name="process/copy-through-host[boundary=container]" classname="590" time="0.002">
            <system-out>A copy through host memory carries data to any other context or process: works</system-out>
        </testcase>
        <testcase name="process/raw-pointer" classname="590" time="0.003">
            <system-out>Another process cannot use a device pointer: refused, 1</system-out>
        </testcase>
        <testcase name="process/raw-pointer-aliases-own" classname="590" time="1.431">
            <system-out>Two processes that allocate alike get different addresses: refused, 1</system-out>
        </testcase>
        <testcase name="process/raw-pointer-in-kernel" classname="590" time="1.459">
            <system-out>A kernel that uses another process&apos;s pointer faults, and harms only its own process: refused, 700</system-out>
        </testcase>
        <testcase name="race/import-against-last-release[mechanism=vmm]" classname="590" time="0.005">
            <system-out>An import that races the exporter&apos;s last release gets the data, because the descriptor holds it: works</system-out>
        </testcase>
        <testcase name="race/import-against-last-release[mechanism=vmm-host]" classname="590" time="0.010">
            <system-out>An import that races the exporter&apos;s last release gets the data, because the descriptor holds it: works</system-out>
        </testcase>
        <testcase name="race/processes-import-at-once[mechanism=ipc]" classname="590" time="0.538">
            <system-out>Two processes can import and close one export at once, over and over: works</system-out>
        </testcase>
        <testcase name="race/processes-import-at-once[mechanism=vmm]" classname="590" time="0.548">
            <system-out>Two processes can import and close one export at once, over and over: works</system-out>
        </testcase>
        <testcase name="race/processes-import-at-once[mechanism=vmm-host]" classname="590" time="0.027">
            <system-out>Two processes can import and close one export at once, over and over: works</system-out>
        </testcase>
        <testcase name="race/processes-import-at-once[mechanism=pool]" classname="590" time="0.034">
            <system-out>Two processes can import and close one export at once, over and over: works</system-out>
        </testcase>
        <testcase name="race/threads-import-at-once[mechanism=ipc]" classname="590" time="0.012">
            <system-out>Several threads can import, read and close one export at once: works</system-out>
        </testcase>
        <testcase name="race/threads-import-at-once[mechanism=vmm]" classname="590" time="0.026">
            <system-out>Several threads can import, read and close one export at once: works</system-out>
        </testcase>
        <testcase name="race/threads-import-at-once[mechanism=vmm-host]" classname="590" time="0.044">
            <system-out>Several threads can import, read and close one export at once: works</system-out>
        </testcase>
        <testcase name="runtime/context-moves-between-threads[runtime=11]" classname="590" time="2.120">
            <system-out>A context that the runtime has used can move to another thread, with its memory and streams: works</system-out>
        </testcase>
        <testcase name="runtime/context-moves-between-threads[runtime=12]" classname="590" time="2.062">
            <system-out>A context that the runtime has used can move to another thread, with its memory and streams: works</system-out>
        </testcase>
        <testcase name="runtime/context-moves-between-threads[runtime=13]" classname="590" time="1.745">
            <system-out>A context that the runtime has used can move to another thread, with its memory and streams: works</system-out>
        </testcase>
        <testcase name="runtime/default-pool-is-private[runtime=11]" classname="590" time="0.465">
            <system-out>The pool behind cudaMallocAsync cannot be exported: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/default-pool-is-private[runtime=12]" classname="590" time="0.441">
            <system-out>The pool behind cudaMallocAsync cannot be exported: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/default-pool-is-private[runtime=13]" classname="590" time="0.352">
            <system-out>The pool behind cudaMallocAsync cannot be exported: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/device-flags-while-active[runtime=11]" classname="590" time="1.437">
            <system-out>cudaSetDeviceFlags works on a context in use, and the driver sees the flags: works</system-out>
        </testcase>
        <testcase name="runtime/device-flags-while-active[runtime=12]" classname="590" time="1.406">
            <system-out>cudaSetDeviceFlags works on a context in use, and the driver sees the flags: works</system-out>
        </testcase>
        <testcase name="runtime/device-flags-while-active[runtime=13]" classname="590" time="1.331">
            <system-out>cudaSetDeviceFlags works on a context in use, and the driver sees the flags: works</system-out>
        </testcase>
        <testcase name="runtime/driver-call-in-new-thread[runtime=11]" classname="590" time="1.217">
            <system-out>A new thread has no context for driver calls until it makes a runtime call: refused, 201</system-out>
        </testcase>
        <testcase name="runtime/driver-call-in-new-thread[runtime=12]" classname="590" time="1.120">
            <system-out>A new thread has no context for driver calls until it makes a runtime call: refused, 201</system-out>
        </testcase>
        <testcase name="runtime/driver-call-in-new-thread[runtime=13]" classname="590" time="1.444">
            <system-out>A new thread has no context for driver calls until it makes a runtime call: refused, 201</system-out>
        </testcase>
        <testcase name="runtime/event-flags[runtime=11]" classname="590" time="1.179">
            <system-out>Only an event that is interprocess and keeps no time can be exported: refused, 400</system-out>
        </testcase>
        <testcase name="runtime/event-flags[runtime=12]" classname="590" time="1.178">
            <system-out>Only an event that is interprocess and keeps no time can be exported: refused, 400</system-out>
        </testcase>
        <testcase name="runtime/event-flags[runtime=13]" classname="590" time="1.399">
            <system-out>Only an event that is interprocess and keeps no time can be exported: refused, 400</system-out>
        </testcase>
        <testcase name="runtime/event-orders-work[runtime=11]" classname="590" time="4.366">
            <system-out>An interprocess event makes one program&apos;s stream wait for another&apos;s: works</system-out>
        </testcase>
        <testcase name="runtime/event-orders-work[runtime=12]" classname="590" time="4.271">
            <system-out>An interprocess event makes one program&apos;s stream wait for another&apos;s: works</system-out>
        </testcase>
        <testcase name="runtime/event-orders-work[runtime=13]" classname="590" time="4.301">
            <system-out>An interprocess event makes one program&apos;s stream wait for another&apos;s: works</system-out>
        </testcase>
        <testcase name="runtime/follows-current-context[runtime=11]" classname="590" time="1.272">
            <system-out>The runtime works in whatever context is current, and makes no primary one: works</system-out>
        </testcase>
        <testcase name="runtime/follows-current-context[runtime=12]" classname="590" time="1.271">
            <system-out>The runtime works in whatever context is current, and makes no primary one: works</system-out>
        </testcase>
        <testcase name="runtime/follows-current-context[runtime=13]" classname="590" time="1.114">
            <system-out>The runtime works in whatever context is current, and makes no primary one: works</system-out>
        </testcase>
        <testcase name="runtime/fork-after-first-call[runtime=11]" classname="590" time="1.120">
            <system-out>A child forked after the first runtime call gets &quot;initialization error&quot;: refused, 3</system-out>
        </testcase>
        <testcase name="runtime/fork-after-first-call[runtime=12]" classname="590" time="1.311">
            <system-out>A child forked after the first runtime call gets &quot;initialization error&quot;: refused, 3</system-out>
        </testcase>
        <testcase name="runtime/fork-after-first-call[runtime=13]" classname="590" time="1.306">
            <system-out>A child forked after the first runtime call gets &quot;initialization error&quot;: refused, 3</system-out>
        </testcase>
        <testcase name="runtime/fork-after-version-query[runtime=11]" classname="590" time="0.346">
            <system-out>Asking for the runtime&apos;s version spoils a later fork only before CUDA 12: refused, 3</system-out>
        </testcase>
        <testcase name="runtime/fork-after-version-query[runtime=12]" classname="590" time="1.477">
            <system-out>Asking for the runtime&apos;s version spoils a later fork only before CUDA 12: works</system-out>
        </testcase>
        <testcase name="runtime/fork-after-version-query[runtime=13]" classname="590" time="1.738">
            <system-out>Asking for the runtime&apos;s version spoils a later fork only before CUDA 12: works</system-out>
        </testcase>
        <testcase name="runtime/free-waits[memory=device,runtime=11]" classname="590" time="3.443">
            <system-out>cudaFree and cudaFreeHost wait for another thread&apos;s kernel: works</system-out>
        </testcase>
        <testcase name="runtime/free-waits[memory=device,runtime=12]" classname="590" time="3.533">
            <system-out>cudaFree and cudaFreeHost wait for another thread&apos;s kernel: works</system-out>
        </testcase>
        <testcase name="runtime/free-waits[memory=device,runtime=13]" classname="590" time="3.309">
            <system-out>cudaFree and cudaFreeHost wait for another thread&apos;s kernel: works</system-out>
        </testcase>
        <testcase name="runtime/free-waits[memory=pinned,runtime=11]" classname="590" time="3.561">
            <system-out>cudaFree and cudaFreeHost wait for another thread&apos;s kernel: works</system-out>
        </testcase>
        <testcase name="runtime/free-waits[memory=pinned,runtime=12]" classname="590" time="3.225">
            <system-out>cudaFree and cudaFreeHost wait for another thread&apos;s kernel: works</system-out>
        </testcase>
        <testcase name="runtime/free-waits[memory=pinned,runtime=13]" classname="590" time="3.252">
            <system-out>cudaFree and cudaFreeHost wait for another thread&apos;s kernel: works</system-out>
        </testcase>
        <testcase name="runtime/implicit-primary-context[runtime=11]" classname="590" time="1.684">
            <system-out>The first call that needs a context makes the primary one, and makes it current: works</system-out>
        </testcase>
        <testcase name="runtime/implicit-primary-context[runtime=12]" classname="590" time="0.865">
            <system-out>The first call that needs a context makes the primary one, and makes it current: works</system-out>
        </testcase>
        <testcase name="runtime/implicit-primary-context[runtime=13]" classname="590" time="0.908">
            <system-out>The first call that needs a context makes the primary one, and makes it current: works</system-out>
        </testcase>
        <testcase name="runtime/ipc-by-allocator[allocator=cudaMallocManaged,runtime=11]" classname="590" time="0.853">
            <system-out>cudaIpcGetMemHandle refuses managed, pinned and stream-ordered memory: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/ipc-by-allocator[allocator=cudaMallocManaged,runtime=12]" classname="590" time="0.955">
            <system-out>cudaIpcGetMemHandle refuses managed, pinned and stream-ordered memory: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/ipc-by-allocator[allocator=cudaMallocManaged,runtime=13]" classname="590" time="1.260">
            <system-out>cudaIpcGetMemHandle refuses managed, pinned and stream-ordered memory: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/ipc-by-allocator[allocator=cudaMallocHost,runtime=11]" classname="590" time="1.032">
            <system-out>cudaIpcGetMemHandle refuses managed, pinned and stream-ordered memory: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/ipc-by-allocator[allocator=cudaMallocHost,runtime=12]" classname="590" time="1.169">
            <system-out>cudaIpcGetMemHandle refuses managed, pinned and stream-ordered memory: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/ipc-by-allocator[allocator=cudaMallocHost,runtime=13]" classname="590" time="1.084">
            <system-out>cudaIpcGetMemHandle refuses managed, pinned and stream-ordered memory: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/ipc-by-allocator[allocator=cudaMallocAsync,runtime=11]" classname="590" time="1.114">
            <system-out>cudaIpcGetMemHandle refuses managed, pinned and stream-ordered memory: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/ipc-by-allocator[allocator=cudaMallocAsync,runtime=12]" classname="590" time="1.168">
            <system-out>cudaIpcGetMemHandle refuses managed, pinned and stream-ordered memory: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/ipc-by-allocator[allocator=cudaMallocAsync,runtime=13]" classname="590" time="1.117">
            <system-out>cudaIpcGetMemHandle refuses managed, pinned and stream-ordered memory: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/ipc-free-an-import[runtime=11]" classname="590" time="2.021">
            <system-out>cudaFree refuses imported memory, and leaves it open: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/ipc-free-an-import[runtime=12]" classname="590" time="1.826">
            <system-out>cudaFree refuses imported memory, and leaves it open: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/ipc-free-an-import[runtime=13]" classname="590" time="1.808">
            <system-out>cudaFree refuses imported memory, and leaves it open: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/ipc-open-twice[runtime=11]" classname="590" time="1.910">
            <system-out>A handle that is opened twice gives one pointer, and takes two closes: works</system-out>
        </testcase>
        <testcase name="runtime/ipc-open-twice[runtime=12]" classname="590" time="2.423">
            <system-out>A handle that is opened twice gives one pointer, and takes two closes: works</system-out>
        </testcase>
        <testcase name="runtime/ipc-open-twice[runtime=13]" classname="590" time="2.172">
            <system-out>A handle that is opened twice gives one pointer, and takes two closes: works</system-out>
        </testcase>
        <testcase name="runtime/ipc-round-trip[runtime=11]" classname="590" time="2.265">
            <system-out>Two programs that use only the runtime share memory by an IPC handle: works</system-out>
        </testcase>
        <testcase name="runtime/ipc-round-trip[runtime=12]" classname="590" time="2.228">
            <system-out>Two programs that use only the runtime share memory by an IPC handle: works</system-out>
        </testcase>
        <testcase name="runtime/ipc-round-trip[runtime=13]" classname="590" time="2.161">
            <system-out>Two programs that use only the runtime share memory by an IPC handle: works</system-out>
        </testcase>
        <testcase name="runtime/ipc-same-process[runtime=11]" classname="590" time="1.190">
            <system-out>Opening a process&apos;s own handle gives &quot;invalid device context&quot;: refused, 201</system-out>
        </testcase>
        <testcase name="runtime/ipc-same-process[runtime=12]" classname="590" time="1.098">
            <system-out>Opening a process&apos;s own handle gives &quot;invalid device context&quot;: refused, 201</system-out>
        </testcase>
        <testcase name="runtime/ipc-same-process[runtime=13]" classname="590" time="0.960">
            <system-out>Opening a process&apos;s own handle gives &quot;invalid device context&quot;: refused, 201</system-out>
        </testcase>
        <testcase name="runtime/ipc-with-driver-api[runtime=11]" classname="590" time="1.078">
            <system-out>The runtime&apos;s IPC handles and the driver&apos;s are the same thing: works</system-out>
        </testcase>
        <testcase name="runtime/ipc-with-driver-api[runtime=12]" classname="590" time="1.014">
            <system-out>The runtime&apos;s IPC handles and the driver&apos;s are the same thing: works</system-out>
        </testcase>
        <testcase name="runtime/ipc-with-driver-api[runtime=13]" classname="590" time="1.161">
            <system-out>The runtime&apos;s IPC handles and the driver&apos;s are the same thing: works</system-out>
        </testcase>
        <testcase name="runtime/last-error-ignores-driver[runtime=11]" classname="590" time="1.160">
            <system-out>A driver call that fails leaves no last error: works</system-out>
        </testcase>
        <testcase name="runtime/last-error-ignores-driver[runtime=12]" classname="590" time="0.983">
            <system-out>A driver call that fails leaves no last error: works</system-out>
        </testcase>
        <testcase name="runtime/last-error-ignores-driver[runtime=13]" classname="590" time="0.989">
            <system-out>A driver call that fails leaves no last error: works</system-out>
        </testcase>
        <testcase name="runtime/last-error-is-per-thread[runtime=11]" classname="590" time="0.364">
            <system-out>One thread&apos;s last error is not another&apos;s: works</system-out>
        </testcase>
        <testcase name="runtime/last-error-is-per-thread[runtime=12]" classname="590" time="0.295">
            <system-out>One thread&apos;s last error is not another&apos;s: works</system-out>
        </testcase>
        <testcase name="runtime/last-error-is-per-thread[runtime=13]" classname="590" time="0.212">
            <system-out>One thread&apos;s last error is not another&apos;s: works</system-out>
        </testcase>
        <testcase name="runtime/last-error-outlives-success[runtime=11]" classname="590" time="1.241">
            <system-out>A failed import stays the last error through later successes, until it is read: works</system-out>
        </testcase>
        <testcase name="runtime/last-error-outlives-success[runtime=12]" classname="590" time="1.136">
            <system-out>A failed import stays the last error through later successes, until it is read: works</system-out>
        </testcase>
        <testcase name="runtime/last-error-outlives-success[runtime=13]" classname="590" time="1.030">
            <system-out>A failed import stays the last error through later successes, until it is read: works</system-out>
        </testcase>
        <testcase name="runtime/malloc-breaks-capture[mode=GLOBAL,runtime=11]" classname="590" time="2.169">
            <system-out>cudaMalloc in another thread breaks a global capture, unless that thread relaxes its mode: refused, 900</system-out>
        </testcase>
        <testcase name="runtime/malloc-breaks-capture[mode=GLOBAL,runtime=12]" classname="590" time="2.281">
            <system-out>cudaMalloc in another thread breaks a global capture, unless that thread relaxes its mode: refused, 900</system-out>
        </testcase>
        <testcase name="runtime/malloc-breaks-capture[mode=GLOBAL,runtime=13]" classname="590" time="2.643">
            <system-out>cudaMalloc in another thread breaks a global capture, unless that thread relaxes its mode: refused, 900</system-out>
        </testcase>
        <testcase name="runtime/malloc-breaks-capture[mode=RELAXED,runtime=11]" classname="590" time="2.385">
            <system-out>cudaMalloc in another thread breaks a global capture, unless that thread relaxes its mode: works</system-out>
        </testcase>
        <testcase name="runtime/malloc-breaks-capture[mode=RELAXED,runtime=12]" classname="590" time="2.355">
            <system-out>cudaMalloc in another thread breaks a global capture, unless that thread relaxes its mode: works</system-out>
        </testcase>
        <testcase name="runtime/malloc-breaks-capture[mode=RELAXED,runtime=13]" classname="590" time="2.389">
            <system-out>cudaMalloc in another thread breaks a global capture, unless that thread relaxes its mode: works</system-out>
        </testcase>
        <testcase name="runtime/mixed-frees[runtime=11]" classname="590" time="1.905">
            <system-out>The runtime and the driver can free each other&apos;s memory: works</system-out>
        </testcase>
        <testcase name="runtime/mixed-frees[runtime=12]" classname="590" time="1.918">
            <system-out>The runtime and the driver can free each other&apos;s memory: works</system-out>
        </testcase>
        <testcase name="runtime/mixed-frees[runtime=13]" classname="590" time="1.529">
            <system-out>The runtime and the driver can free each other&apos;s memory: works</system-out>
        </testcase>
        <testcase name="runtime/not-ready-is-no-error[runtime=11]" classname="590" time="2.123">
            <system-out>Polling a busy stream or event leaves no last error: works</system-out>
        </testcase>
        <testcase name="runtime/not-ready-is-no-error[runtime=12]" classname="590" time="2.038">
            <system-out>Polling a busy stream or event leaves no last error: works</system-out>
        </testcase>
        <testcase name="runtime/not-ready-is-no-error[runtime=13]" classname="590" time="2.063">
            <system-out>Polling a busy stream or event leaves no last error: works</system-out>
        </testcase>
        <testcase name="runtime/pointer-attributes[runtime=11]" classname="590" time="2.326">
            <system-out>cudaPointerGetAttributes calls an import device memory, and another process&apos;s address unregistered: works</system-out>
        </testcase>
        <testcase name="runtime/pointer-attributes[runtime=12]" classname="590" time="2.531">
            <system-out>cudaPointerGetAttributes calls an import device memory, and another process&apos;s address unregistered: works</system-out>
        </testcase>
        <testcase name="runtime/pointer-attributes[runtime=13]" classname="590" time="2.270">
            <system-out>cudaPointerGetAttributes calls an import device memory, and another process&apos;s address unregistered: works</system-out>
        </testcase>
        <testcase name="runtime/pool-round-trip[runtime=11]" classname="590" time="2.499">
            <system-out>Two programs share stream-ordered memory by a pool&apos;s descriptor and a pointer&apos;s data: works</system-out>
        </testcase>
        <testcase name="runtime/pool-round-trip[runtime=12]" classname="590" time="2.379">
            <system-out>Two programs share stream-ordered memory by a pool&apos;s descriptor and a pointer&apos;s data: works</system-out>
        </testcase>
        <testcase name="runtime/pool-round-trip[runtime=13]" classname="590" time="2.099">
            <system-out>Two programs share stream-ordered memory by a pool&apos;s descriptor and a pointer&apos;s data: works</system-out>
        </testcase>
        <testcase name="runtime/queries-make-no-context[runtime=11]" classname="590" time="0.268">
            <system-out>Asking for the device or the count of devices makes no context: works</system-out>
        </testcase>
        <testcase name="runtime/queries-make-no-context[runtime=12]" classname="590" time="0.216">
            <system-out>Asking for the device or the count of devices makes no context: works</system-out>
        </testcase>
        <testcase name="runtime/queries-make-no-context[runtime=13]" classname="590" time="0.358">
            <system-out>Asking for the device or the count of devices makes no context: works</system-out>
        </testcase>
        <testcase name="runtime/registered-file[runtime=11]" classname="590" time="1.938">
            <system-out>Two programs&apos; GPU work meets in a shared file that each has registered: works</system-out>
        </testcase>
        <testcase name="runtime/registered-file[runtime=12]" classname="590" time="1.797">
            <system-out>Two programs&apos; GPU work meets in a shared file that each has registered: works</system-out>
        </testcase>
        <testcase name="runtime/registered-file[runtime=13]" classname="590" time="2.022">
            <system-out>Two programs&apos; GPU work meets in a shared file that each has registered: works</system-out>
        </testcase>
        <testcase name="runtime/released-by-driver-code[runtime=11]" classname="590" time="1.731">
            <system-out>One cuDevicePrimaryCtxRelease too many takes the runtime&apos;s context, and its memory: refused, 709</system-out>
        </testcase>
        <testcase name="runtime/released-by-driver-code[runtime=12]" classname="590" time="1.579">
            <system-out>One cuDevicePrimaryCtxRelease too many takes the runtime&apos;s context, and its memory: refused, 709</system-out>
        </testcase>
        <testcase name="runtime/released-by-driver-code[runtime=13]" classname="590" time="1.759">
            <system-out>One cuDevicePrimaryCtxRelease too many takes the runtime&apos;s context, and its memory: refused, 709</system-out>
        </testcase>
        <testcase name="runtime/reset-before-open[runtime=11]" classname="590" time="2.324">
            <system-out>An exporter&apos;s cudaDeviceReset makes its IPC handles useless: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/reset-before-open[runtime=12]" classname="590" time="2.330">
            <system-out>An exporter&apos;s cudaDeviceReset makes its IPC handles useless: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/reset-before-open[runtime=13]" classname="590" time="2.246">
            <system-out>An exporter&apos;s cudaDeviceReset makes its IPC handles useless: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/reset-closes-imports[runtime=11]" classname="590" time="2.737">
            <system-out>An importer&apos;s cudaDeviceReset closes its imports, and it can open them again: works</system-out>
        </testcase>
        <testcase name="runtime/reset-closes-imports[runtime=12]" classname="590" time="2.805">
            <system-out>An importer&apos;s cudaDeviceReset closes its imports, and it can open them again: works</system-out>
        </testcase>
        <testcase name="runtime/reset-closes-imports[runtime=13]" classname="590" time="3.060">
            <system-out>An importer&apos;s cudaDeviceReset closes its imports, and it can open them again: works</system-out>
        </testcase>
        <testcase name="runtime/reset-ends-driver-memory[runtime=11]" classname="590" time="1.729">
            <system-out>cudaDeviceReset ends what driver-API code holds in the primary context, though it has retained that: refused, 709</system-out>
        </testcase>
        <testcase name="runtime/reset-ends-driver-memory[runtime=12]" classname="590" time="1.768">
            <system-out>cudaDeviceReset ends what driver-API code holds in the primary context, though it has retained that: refused, 709</system-out>
        </testcase>
        <testcase name="runtime/reset-ends-driver-memory[runtime=13]" classname="590" time="1.831">
            <system-out>cudaDeviceReset ends what driver-API code holds in the primary context, though it has retained that: refused, 709</system-out>
        </testcase>
        <testcase name="runtime/reset-in-new-thread[runtime=11]" classname="590" time="0.882">
            <system-out>cudaDeviceReset in a thread that has not used the GPU resets nothing: hazard</system-out>
        </testcase>
        <testcase name="runtime/reset-in-new-thread[runtime=12]" classname="590" time="1.028">
            <system-out>cudaDeviceReset in a thread that has not used the GPU resets nothing: hazard</system-out>
        </testcase>
        <testcase name="runtime/reset-in-new-thread[runtime=13]" classname="590" time="1.141">
            <system-out>cudaDeviceReset in a thread that has not used the GPU resets nothing: hazard</system-out>
        </testcase>
        <testcase name="runtime/reset-in-other-thread[runtime=11]" classname="590" time="2.628">
            <system-out>After one thread&apos;s cudaDeviceReset, another&apos;s context is gone, and its next runtime call starts afresh: refused, 709</system-out>
        </testcase>
        <testcase name="runtime/reset-in-other-thread[runtime=12]" classname="590" time="2.815">
            <system-out>After one thread&apos;s cudaDeviceReset, another&apos;s context is gone, and its next runtime call starts afresh: refused, 709</system-out>
        </testcase>
        <testcase name="runtime/reset-in-other-thread[runtime=13]" classname="590" time="2.851">
            <system-out>After one thread&apos;s cudaDeviceReset, another&apos;s context is gone, and its next runtime call starts afresh: refused, 709</system-out>
        </testcase>
        <testcase name="runtime/reset-keeps-pool-memory[runtime=11]" classname="590" time="2.130">
            <system-out>Stream-ordered memory survives cudaDeviceReset: works</system-out>
        </testcase>
        <testcase name="runtime/reset-keeps-pool-memory[runtime=12]" classname="590" time="2.123">
            <system-out>Stream-ordered memory survives cudaDeviceReset: works</system-out>
        </testcase>
        <testcase name="runtime/reset-keeps-pool-memory[runtime=13]" classname="590" time="1.921">
            <system-out>Stream-ordered memory survives cudaDeviceReset: works</system-out>
        </testcase>
        <testcase name="runtime/set-device-makes-context[runtime=11]" classname="590" time="0.223">
            <system-out>From CUDA 12, cudaSetDevice makes the device&apos;s context at once: works</system-out>
        </testcase>
        <testcase name="runtime/set-device-makes-context[runtime=12]" classname="590" time="0.738">
            <system-out>From CUDA 12, cudaSetDevice makes the device&apos;s context at once: works</system-out>
        </testcase>
        <testcase name="runtime/set-device-makes-context[runtime=13]" classname="590" time="1.108">
            <system-out>From CUDA 12, cudaSetDevice makes the device&apos;s context at once: works</system-out>
        </testcase>
        <testcase name="runtime/set-device-replaces-context[runtime=11]" classname="590" time="2.198">
            <system-out>cudaSetDevice replaces the thread&apos;s own context with the primary one: works</system-out>
        </testcase>
        <testcase name="runtime/set-device-replaces-context[runtime=12]" classname="590" time="1.986">
            <system-out>cudaSetDevice replaces the thread&apos;s own context with the primary one: works</system-out>
        </testcase>
        <testcase name="runtime/set-device-replaces-context[runtime=13]" classname="590" time="1.999">
            <system-out>cudaSetDevice replaces the thread&apos;s own context with the primary one: works</system-out>
        </testcase>
        <testcase name="runtime/sticky-error[runtime=11]" classname="590" time="1.551">
            <system-out>A kernel&apos;s fault fails every thread and every copy of the runtime, and reading the error does not clear it: refused, 700</system-out>
        </testcase>
        <testcase name="runtime/sticky-error[runtime=12]" classname="590" time="1.485">
            <system-out>A kernel&apos;s fault fails every thread and every copy of the runtime, and reading the error does not clear it: refused, 700</system-out>
        </testcase>
        <testcase name="runtime/sticky-error[runtime=13]" classname="590" time="1.300">
            <system-out>A kernel&apos;s fault fails every thread and every copy of the runtime, and reading the error does not clear it: refused, 700</system-out>
        </testcase>
        <testcase name="runtime/thread-uses-pointer[runtime=11]" classname="590" time="0.898">
            <system-out>A new thread can use another&apos;s cudaMalloc pointer with no set-up: works</system-out>
        </testcase>
        <testcase name="runtime/thread-uses-pointer[runtime=12]" classname="590" time="0.851">
            <system-out>A new thread can use another&apos;s cudaMalloc pointer with no set-up: works</system-out>
        </testcase>
        <testcase name="runtime/thread-uses-pointer[runtime=13]" classname="590" time="0.918">
            <system-out>A new thread can use another&apos;s cudaMalloc pointer with no set-up: works</system-out>
        </testcase>
        <testcase name="runtime/two-and-reset[runtime=11]" classname="590" time="3.112">
            <system-out>One runtime&apos;s cudaDeviceReset ends the context that holds the other&apos;s memory: refused, 709</system-out>
        </testcase>
        <testcase name="runtime/two-and-reset[runtime=12]" classname="590" time="2.937">
            <system-out>One runtime&apos;s cudaDeviceReset ends the context that holds the other&apos;s memory: refused, 709</system-out>
        </testcase>
        <testcase name="runtime/two-and-reset[runtime=13]" classname="590" time="2.948">
            <system-out>One runtime&apos;s cudaDeviceReset ends the context that holds the other&apos;s memory: refused, 709</system-out>
        </testcase>
        <testcase name="runtime/two-last-errors[runtime=11]" classname="590" time="0.157">
            <system-out>Each of two runtimes has its own last error: works</system-out>
        </testcase>
        <testcase name="runtime/two-last-errors[runtime=12]" classname="590" time="0.394">
            <system-out>Each of two runtimes has its own last error: works</system-out>
        </testcase>
        <testcase name="runtime/two-last-errors[runtime=13]" classname="590" time="0.300">
            <system-out>Each of two runtimes has its own last error: works</system-out>
        </testcase>
        <testcase name="runtime/two-share-objects[runtime=11]" classname="590" time="2.110">
            <system-out>Two runtimes in one process share one context, with its memory, streams and events: works</system-out>
        </testcase>
        <testcase name="runtime/two-share-objects[runtime=12]" classname="590" time="2.151">
            <system-out>Two runtimes in one process share one context, with its memory, streams and events: works</system-out>
        </testcase>
        <testcase name="runtime/two-share-objects[runtime=13]" classname="590" time="1.766">
            <system-out>Two runtimes in one process share one context, with its memory, streams and events: works</system-out>
        </testcase>
        <testcase name="runtime/vmm-as-external-memory[runtime=11]" classname="590" time="1.471">
            <system-out>A program with only the runtime can import a VMM descriptor, as external memory: works</system-out>
        </testcase>
        <testcase name="runtime/vmm-as-external-memory[runtime=12]" classname="590" time="2.064">
            <system-out>A program with only the runtime can import a VMM descriptor, as external memory: works</system-out>
        </testcase>
        <testcase name="runtime/vmm-as-external-memory[runtime=13]" classname="590" time="1.620">
            <system-out>A program with only the runtime can import a VMM descriptor, as external memory: works</system-out>
        </testcase>
        <testcase name="stream/capture-default-streams" classname="590" time="0.002">
            <system-out>A per-thread default stream can be captured, and the legacy stream cannot: as expected</system-out>
        </testcase>
        <testcase name="stream/handoff-without-stream-order[order=none]" classname="590" time="0.606">
            <system-out>A library that reads another&apos;s buffer on its own stream gets old data unless it waits for an event: hazard</system-out>
        </testcase>
        <testcase name="stream/handoff-without-stream-order[order=event]" classname="590" time="0.611">
            <system-out>A library that reads another&apos;s buffer on its own stream gets old data unless it waits for an event: works</system-out>
        </testcase>
        <testcase name="stream/legacy-stream-during-capture[action=memset,kind=DEFAULT]" classname="590" time="0.003">
            <system-out>Capturing a blocking stream makes the legacy stream unusable for other threads: refused, 901</system-out>
        </testcase>
        <testcase name="stream/legacy-stream-during-capture[action=sync,kind=DEFAULT]" classname="590" time="0.003">
            <system-out>Capturing a blocking stream makes the legacy stream unusable for other threads: refused, 901</system-out>
        </testcase>
        <testcase name="stream/legacy-stream-during-capture[action=memset,kind=NON_BLOCKING]" classname="590" time="0.002">
            <system-out>Capturing a non-blocking stream leaves the legacy stream usable for other threads: works</system-out>
        </testcase>
        <testcase name="stream/legacy-stream-during-capture[action=sync,kind=NON_BLOCKING]" classname="590" time="0.001">
            <system-out>Capturing a non-blocking stream leaves the legacy stream usable for other threads: works</system-out>
        </testcase>
        <testcase name="stream/legacy-waits-for-per-thread" classname="590" time="0.026">
            <system-out>The legacy stream waits for every thread&apos;s per-thread default stream: works</system-out>
        </testcase>
        <testcase name="stream/per-thread-is-own" classname="590" time="0.005">
            <system-out>Each thread&apos;s per-thread default stream is a stream of its own: works</system-out>
        </testcase>
        <testcase name="stream/per-thread-symbols" classname="590" time="2.286">
            <system-out>In the symbols that per-thread builds bind, the null stream is the thread&apos;s own: works</system-out>
        </testcase>
        <testcase name="symbols/async-calls-on-imports[mechanism=ipc]" classname="590" time="0.008">
            <system-out>The asynchronous copies, memset and record that frameworks bind work on shared memory and events: works</system-out>
        </testcase>
        <testcase name="symbols/async-calls-on-imports[mechanism=vmm]" classname="590" time="0.012">
            <system-out>The asynchronous copies, memset and record that frameworks bind work on shared memory and events: works</system-out>
        </testcase>
        <testcase name="symbols/async-calls-on-imports[mechanism=pool]" classname="590" time="0.029">
            <system-out>The asynchronous copies, memset and record that frameworks bind work on shared memory and events: works</system-out>
        </testcase>
        <testcase name="symbols/context-as-argument" classname="590" time="0.505">
            <system-out>CUDA 13&apos;s cuCtxSynchronize and cuCtxGetDevice work on a context that is not current: works</system-out>
        </testcase>
        <testcase name="symbols/library-serves-all-contexts" classname="590" time="0.007">
            <system-out>Kernels that are loaded as a library run in every context, each with a module of its own: works</system-out>
        </testcase>
        <testcase name="symbols/unversioned-release" classname="590" time="1.967">
            <system-out>The unversioned cuDevicePrimaryCtxRelease lets a release too many pass, and its successor does not: works</system-out>
        </testcase>
        <testcase name="sync/atomic-counter[mechanism=ipc]" classname="590" time="0.010">
            <system-out>System-scope atomics from many blocks in two processes lose no update: works</system-out>
        </testcase>
        <testcase name="sync/atomic-counter[mechanism=vmm]" classname="590" time="0.012">
            <system-out>System-scope atomics from many blocks in two processes lose no update: works</system-out>
        </testcase>
        <testcase name="sync/atomic-counter[mechanism=pool]" classname="590" time="0.028">
            <system-out>System-scope atomics from many blocks in two processes lose no update: works</system-out>
        </testcase>
        <testcase name="sync/locked-counter[mechanism=ipc]" classname="590" time="0.012">
            <system-out>A spin lock in shared memory lets kernels in two processes take turns: works</system-out>
        </testcase>
        <testcase name="sync/locked-counter[mechanism=vmm]" classname="590" time="0.012">
            <system-out>A spin lock in shared memory lets kernels in two processes take turns: works</system-out>
        </testcase>
        <testcase name="sync/locked-counter[mechanism=pool]" classname="590" time="0.014">
            <system-out>A spin lock in shared memory lets kernels in two processes take turns: works</system-out>
        </testcase>
        <testcase name="sync/racy-counter" classname="590" time="0.021">
            <system-out>Plain increments from many blocks in two processes lose updates: hazard</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=process,mechanism=ipc]" classname="590" time="0.008">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=container,mechanism=ipc]" classname="590" time="0.016">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=process,mechanism=vmm]" classname="590" time="0.013">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=container,mechanism=vmm]" classname="590" time="0.015">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=process,mechanism=vmm-host]" classname="590" time="0.013">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=container,mechanism=vmm-host]" classname="590" time="0.018">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/wait-conditions[condition=EQ]" classname="590" time="0.024">
            <system-out>A stream&apos;s wait on a shared word ends only when its condition holds: works</system-out>
        </testcase>
        <testcase name="sync/wait-conditions[condition=GEQ]" classname="590" time="0.024">
            <system-out>A stream&apos;s wait on a shared word ends only when its condition holds: works</system-out>
        </testcase>
        <testcase name="sync/wait-conditions[condition=AND]" classname="590" time="0.025">
            <system-out>A stream&apos;s wait on a shared word ends only when its condition holds: works</system-out>
        </testcase>
        <testcase name="sync/wait-value-needs-fixed-memory[allocator=cuMemAllocAsync]" classname="590" time="0.002">
            <system-out>A stream cannot wait for a value in pool or managed memory: refused, 1</system-out>
        </testcase>
        <testcase name="sync/wait-value-needs-fixed-memory[allocator=cuMemAllocManaged]" classname="590" time="0.001">
            <system-out>A stream cannot wait for a value in pool or managed memory: refused, 1</system-out>
        </testcase>
        <testcase name="table/capture[call=cuInit,mode=GLOBAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuInit,mode=THREAD_LOCAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuInit,mode=RELAXED]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDriverGetVersion,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDriverGetVersion,mode=THREAD_LOCAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDriverGetVersion,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGet,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGet,mode=THREAD_LOCAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGet,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetCount,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetCount,mode=THREAD_LOCAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetCount,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetAttribute,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetAttribute,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetAttribute,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceTotalMem,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceTotalMem,mode=THREAD_LOCAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceTotalMem,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceCanAccessPeer,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceCanAccessPeer,mode=THREAD_LOCAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceCanAccessPeer,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxCreate,mode=GLOBAL]" classname="590" time="4.377">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxCreate,mode=THREAD_LOCAL]" classname="590" time="4.165">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxCreate,mode=RELAXED]" classname="590" time="5.215">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxDestroy,mode=GLOBAL]" classname="590" time="6.548">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxDestroy,mode=THREAD_LOCAL]" classname="590" time="7.408">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxDestroy,mode=RELAXED]" classname="590" time="7.150">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxGetCurrent,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxGetCurrent,mode=THREAD_LOCAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxGetCurrent,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxSetCurrent,mode=GLOBAL]" classname="590" time="3.189">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxSetCurrent,mode=THREAD_LOCAL]" classname="590" time="2.991">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxSetCurrent,mode=RELAXED]" classname="590" time="2.773">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxPushCurrent,mode=GLOBAL]" classname="590" time="2.589">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxPushCurrent,mode=THREAD_LOCAL]" classname="590" time="2.704">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxPushCurrent,mode=RELAXED]" classname="590" time="2.305">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxPopCurrent,mode=GLOBAL]" classname="590" time="2.764">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxPopCurrent,mode=THREAD_LOCAL]" classname="590" time="3.142">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxPopCurrent,mode=RELAXED]" classname="590" time="3.138">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxAttach,mode=GLOBAL]" classname="590" time="5.311">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxAttach,mode=THREAD_LOCAL]" classname="590" time="4.855">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxAttach,mode=RELAXED]" classname="590" time="5.618">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxDetach,mode=GLOBAL]" classname="590" time="5.614">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxDetach,mode=THREAD_LOCAL]" classname="590" time="5.986">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxDetach,mode=RELAXED]" classname="590" time="5.793">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxGetDevice,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxGetDevice,mode=THREAD_LOCAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxGetDevice,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxGetDevice_v2,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxGetDevice_v2,mode=THREAD_LOCAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxGetDevice_v2,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxGetFlags,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxGetFlags,mode=THREAD_LOCAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxGetFlags,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxSynchronize,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxSynchronize,mode=THREAD_LOCAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxSynchronize,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxSynchronize_v2,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxSynchronize_v2,mode=THREAD_LOCAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxSynchronize_v2,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevicePrimaryCtxRetain,mode=GLOBAL]" classname="590" time="3.250">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevicePrimaryCtxRetain,mode=THREAD_LOCAL]" classname="590" time="3.472">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevicePrimaryCtxRetain,mode=RELAXED]" classname="590" time="2.849">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevicePrimaryCtxRelease,mode=GLOBAL]" classname="590" time="3.210">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevicePrimaryCtxRelease,mode=THREAD_LOCAL]" classname="590" time="3.073">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevicePrimaryCtxRelease,mode=RELAXED]" classname="590" time="3.076">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevicePrimaryCtxGetState,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevicePrimaryCtxGetState,mode=THREAD_LOCAL]" classname="590" time="0.001">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevicePrimaryCtxGetState,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevicePrimaryCtxSetFlags,mode=GLOBAL]" classname="590" time="3.185">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevicePrimaryCtxSetFlags,mode=THREAD_LOCAL]" classname="590" time="2.973">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevicePrimaryCtxSetFlags,mode=RELAXED]" classname="590" time="3.177">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetDevResource,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetDevResource,mode=THREAD_LOCAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetDevResource,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevSmResourceSplitByCount,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevSmResourceSplitByCount,mode=THREAD_LOCAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevSmResourceSplitByCount,mode=RELAXED]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevResourceGenerateDesc,mode=GLOBAL]" classname="590" time="2.825">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevResourceGenerateDesc,mode=THREAD_LOCAL]" classname="590" time="2.999">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevResourceGenerateDesc,mode=RELAXED]" classname="590" time="3.160">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxCreate,mode=GLOBAL]" classname="590" time="3.377">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxCreate,mode=THREAD_LOCAL]" classname="590" time="3.001">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxCreate,mode=RELAXED]" classname="590" time="3.239">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxDestroy,mode=GLOBAL]" classname="590" time="2.669">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxDestroy,mode=THREAD_LOCAL]" classname="590" time="2.847">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxDestroy,mode=RELAXED]" classname="590" time="3.005">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxFromGreenCtx,mode=GLOBAL]" classname="590" time="3.068">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxFromGreenCtx,mode=THREAD_LOCAL]" classname="590" time="2.663">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxFromGreenCtx,mode=RELAXED]" classname="590" time="3.021">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxStreamCreate,mode=GLOBAL]" classname="590" time="2.801">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxStreamCreate,mode=THREAD_LOCAL]" classname="590" time="2.826">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxStreamCreate,mode=RELAXED]" classname="590" time="3.130">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxRecordEvent,mode=GLOBAL]" classname="590" time="3.444">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxRecordEvent,mode=THREAD_LOCAL]" classname="590" time="3.201">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxRecordEvent,mode=RELAXED]" classname="590" time="2.720">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxWaitEvent,mode=GLOBAL]" classname="590" time="2.653">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxWaitEvent,mode=THREAD_LOCAL]" classname="590" time="2.721">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxWaitEvent,mode=RELAXED]" classname="590" time="2.891">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAlloc,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAlloc,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAlloc,mode=RELAXED]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocPitch,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocPitch,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocPitch,mode=RELAXED]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocManaged,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocManaged,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocManaged,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemFree,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemFree,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemFree,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocHost,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocHost,mode=THREAD_LOCAL]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocHost,mode=RELAXED]" classname="590" time="0.005">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostAlloc,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostAlloc,mode=THREAD_LOCAL]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostAlloc,mode=RELAXED]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemFreeHost,mode=GLOBAL]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemFreeHost,mode=THREAD_LOCAL]" classname="590" time="0.005">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemFreeHost,mode=RELAXED]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostRegister,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostRegister,mode=THREAD_LOCAL]" classname="590" time="0.005">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostRegister,mode=RELAXED]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostUnregister,mode=GLOBAL]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostUnregister,mode=THREAD_LOCAL]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostUnregister,mode=RELAXED]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetInfo,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetInfo,mode=THREAD_LOCAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetInfo,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamAttachMemAsync,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamAttachMemAsync,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamAttachMemAsync,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPrefetchAsync,mode=GLOBAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPrefetchAsync,mode=THREAD_LOCAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPrefetchAsync,mode=RELAXED]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAdvise,mode=GLOBAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAdvise,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAdvise,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyHtoD,mode=GLOBAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyHtoD,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyHtoD,mode=RELAXED]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyDtoH,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyDtoH,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyDtoH,mode=RELAXED]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyHtoDAsync,mode=GLOBAL]" classname="590" time="0.006">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyHtoDAsync,mode=THREAD_LOCAL]" classname="590" time="0.006">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyHtoDAsync,mode=RELAXED]" classname="590" time="0.007">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyDtoHAsync,mode=GLOBAL]" classname="590" time="0.006">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyDtoHAsync,mode=THREAD_LOCAL]" classname="590" time="0.006">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyDtoHAsync,mode=RELAXED]" classname="590" time="0.006">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyDtoD,mode=GLOBAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyDtoD,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyDtoD,mode=RELAXED]" classname="590" time="0.005">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyDtoDAsync,mode=GLOBAL]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyDtoDAsync,mode=THREAD_LOCAL]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyDtoDAsync,mode=RELAXED]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpy,mode=GLOBAL]" classname="590" time="0.006">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpy,mode=THREAD_LOCAL]" classname="590" time="0.006">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpy,mode=RELAXED]" classname="590" time="0.006">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyAsync,mode=GLOBAL]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyAsync,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyAsync,mode=RELAXED]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyPeer,mode=GLOBAL]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyPeer,mode=THREAD_LOCAL]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyPeer,mode=RELAXED]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpy2D,mode=GLOBAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpy2D,mode=THREAD_LOCAL]" classname="590" time="0.006">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpy2D,mode=RELAXED]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemsetD8,mode=GLOBAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemsetD8,mode=THREAD_LOCAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemsetD8,mode=RELAXED]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemsetD8Async,mode=GLOBAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemsetD8Async,mode=THREAD_LOCAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemsetD8Async,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemsetD32,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemsetD32,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemsetD32,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemsetD32Async,mode=GLOBAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemsetD32Async,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemsetD32Async,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuPointerGetAttribute,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuPointerGetAttribute,mode=THREAD_LOCAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuPointerGetAttribute,mode=RELAXED]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuPointerGetAttributes,mode=GLOBAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuPointerGetAttributes,mode=THREAD_LOCAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuPointerGetAttributes,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuPointerSetAttribute,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuPointerSetAttribute,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuPointerSetAttribute,mode=RELAXED]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetAddressRange,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetAddressRange,mode=THREAD_LOCAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetAddressRange,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostGetDevicePointer,mode=GLOBAL]" classname="590" time="0.005">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostGetDevicePointer,mode=THREAD_LOCAL]" classname="590" time="0.006">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostGetDevicePointer,mode=RELAXED]" classname="590" time="0.005">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostGetFlags,mode=GLOBAL]" classname="590" time="0.005">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostGetFlags,mode=THREAD_LOCAL]" classname="590" time="0.005">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostGetFlags,mode=RELAXED]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetHandleForAddressRange,mode=GLOBAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetHandleForAddressRange,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetHandleForAddressRange,mode=RELAXED]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcGetMemHandle,mode=GLOBAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcGetMemHandle,mode=THREAD_LOCAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcGetMemHandle,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcOpenMemHandle,mode=GLOBAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcOpenMemHandle,mode=THREAD_LOCAL]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcOpenMemHandle,mode=RELAXED]" classname="590" time="0.005">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcCloseMemHandle,mode=GLOBAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcCloseMemHandle,mode=THREAD_LOCAL]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcCloseMemHandle,mode=RELAXED]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcGetEventHandle,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcGetEventHandle,mode=THREAD_LOCAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcGetEventHandle,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcOpenEventHandle,mode=GLOBAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcOpenEventHandle,mode=THREAD_LOCAL]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcOpenEventHandle,mode=RELAXED]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamCreate,mode=GLOBAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamCreate,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamCreate,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamDestroy,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamDestroy,mode=THREAD_LOCAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamDestroy,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamQuery,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamQuery,mode=THREAD_LOCAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamQuery,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamSynchronize,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamSynchronize,mode=THREAD_LOCAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamSynchronize,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamWaitEvent,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamWaitEvent,mode=THREAD_LOCAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamWaitEvent,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamWaitValue32,mode=GLOBAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamWaitValue32,mode=THREAD_LOCAL]" classname="590" time="0.005">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamWaitValue32,mode=RELAXED]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamWriteValue32,mode=GLOBAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamWriteValue32,mode=THREAD_LOCAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamWriteValue32,mode=RELAXED]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamBeginCapture,mode=GLOBAL]" classname="590" time="0.116">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamBeginCapture,mode=THREAD_LOCAL]" classname="590" time="0.155">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamBeginCapture,mode=RELAXED]" classname="590" time="0.117">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamEndCapture,mode=GLOBAL]" classname="590" time="0.007">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamEndCapture,mode=THREAD_LOCAL]" classname="590" time="0.008">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamEndCapture,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuThreadExchangeStreamCaptureMode,mode=GLOBAL]" classname="590" time="2.880">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuThreadExchangeStreamCaptureMode,mode=THREAD_LOCAL]" classname="590" time="2.939">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuThreadExchangeStreamCaptureMode,mode=RELAXED]" classname="590" time="2.931">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamIsCapturing,mode=GLOBAL]" classname="590" time="0.032">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamIsCapturing,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamIsCapturing,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventCreate,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventCreate,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventCreate,mode=RELAXED]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventDestroy,mode=GLOBAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventDestroy,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventDestroy,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventRecord,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventRecord,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventRecord,mode=RELAXED]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventRecordWithFlags,mode=GLOBAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventRecordWithFlags,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventRecordWithFlags,mode=RELAXED]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventQuery,mode=GLOBAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventQuery,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventQuery,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventSynchronize,mode=GLOBAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventSynchronize,mode=THREAD_LOCAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventSynchronize,mode=RELAXED]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventElapsedTime,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventElapsedTime,mode=THREAD_LOCAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventElapsedTime,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuModuleLoadData,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuModuleLoadData,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuModuleLoadData,mode=RELAXED]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuModuleUnload,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuModuleUnload,mode=THREAD_LOCAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuModuleUnload,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuLibraryLoadData,mode=GLOBAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuLibraryLoadData,mode=THREAD_LOCAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuLibraryLoadData,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuLibraryGetModule,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuLibraryGetModule,mode=THREAD_LOCAL]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuLibraryGetModule,mode=RELAXED]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuLibraryUnload,mode=GLOBAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuLibraryUnload,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuLibraryUnload,mode=RELAXED]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuLaunchKernel,mode=GLOBAL]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuLaunchKernel,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuLaunchKernel,mode=RELAXED]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphGetNodes,mode=GLOBAL]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphGetNodes,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphGetNodes,mode=RELAXED]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphClone,mode=GLOBAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphClone,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphClone,mode=RELAXED]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphDestroy,mode=GLOBAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphDestroy,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphDestroy,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphInstantiateWithFlags,mode=GLOBAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphInstantiateWithFlags,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphInstantiateWithFlags,mode=RELAXED]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphUpload,mode=GLOBAL]" classname="590" time="3.021">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphUpload,mode=THREAD_LOCAL]" classname="590" time="2.983">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphUpload,mode=RELAXED]" classname="590" time="2.907">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphLaunch,mode=GLOBAL]" classname="590" time="3.279">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphLaunch,mode=THREAD_LOCAL]" classname="590" time="2.825">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphLaunch,mode=RELAXED]" classname="590" time="2.894">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphExecDestroy,mode=GLOBAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphExecDestroy,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphExecDestroy,mode=RELAXED]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGraphMemTrim,mode=GLOBAL]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGraphMemTrim,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGraphMemTrim,mode=RELAXED]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetAllocationGranularity,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetAllocationGranularity,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetAllocationGranularity,mode=RELAXED]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemCreate,mode=GLOBAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemCreate,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemCreate,mode=RELAXED]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemRelease,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemRelease,mode=THREAD_LOCAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemRelease,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAddressReserve,mode=GLOBAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAddressReserve,mode=THREAD_LOCAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAddressReserve,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAddressFree,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAddressFree,mode=THREAD_LOCAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAddressFree,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemMap,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemMap,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemMap,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemUnmap,mode=GLOBAL]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemUnmap,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemUnmap,mode=RELAXED]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemSetAccess,mode=GLOBAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemSetAccess,mode=THREAD_LOCAL]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemSetAccess,mode=RELAXED]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetAccess,mode=GLOBAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetAccess,mode=THREAD_LOCAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetAccess,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemExportToShareableHandle,mode=GLOBAL]" classname="590" time="0.006">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemExportToShareableHandle,mode=THREAD_LOCAL]" classname="590" time="0.006">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemExportToShareableHandle,mode=RELAXED]" classname="590" time="0.005">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemImportFromShareableHandle,mode=GLOBAL]" classname="590" time="0.008">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemImportFromShareableHandle,mode=THREAD_LOCAL]" classname="590" time="0.007">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemImportFromShareableHandle,mode=RELAXED]" classname="590" time="0.284">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemRetainAllocationHandle,mode=GLOBAL]" classname="590" time="0.006">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemRetainAllocationHandle,mode=THREAD_LOCAL]" classname="590" time="0.013">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemRetainAllocationHandle,mode=RELAXED]" classname="590" time="0.043">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetAllocationPropertiesFromHandle,mode=GLOBAL]" classname="590" time="0.007">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetAllocationPropertiesFromHandle,mode=THREAD_LOCAL]" classname="590" time="0.042">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetAllocationPropertiesFromHandle,mode=RELAXED]" classname="590" time="0.007">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolCreate,mode=GLOBAL]" classname="590" time="0.026">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolCreate,mode=THREAD_LOCAL]" classname="590" time="0.024">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolCreate,mode=RELAXED]" classname="590" time="0.015">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolDestroy,mode=GLOBAL]" classname="590" time="0.010">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolDestroy,mode=THREAD_LOCAL]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolDestroy,mode=RELAXED]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetDefaultMemPool,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetDefaultMemPool,mode=THREAD_LOCAL]" classname="590" time="0.005">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetDefaultMemPool,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetMemPool,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetMemPool,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetMemPool,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceSetMemPool,mode=GLOBAL]" classname="590" time="2.731">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceSetMemPool,mode=THREAD_LOCAL]" classname="590" time="2.809">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceSetMemPool,mode=RELAXED]" classname="590" time="2.696">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocAsync,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocAsync,mode=THREAD_LOCAL]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocAsync,mode=RELAXED]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocFromPoolAsync,mode=GLOBAL]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocFromPoolAsync,mode=THREAD_LOCAL]" classname="590" time="0.018">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocFromPoolAsync,mode=RELAXED]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemFreeAsync,mode=GLOBAL]" classname="590" time="0.006">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemFreeAsync,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemFreeAsync,mode=RELAXED]" classname="590" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolTrimTo,mode=GLOBAL]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolTrimTo,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolTrimTo,mode=RELAXED]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolSetAccess,mode=GLOBAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolSetAccess,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolSetAccess,mode=RELAXED]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolGetAccess,mode=GLOBAL]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolGetAccess,mode=THREAD_LOCAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolGetAccess,mode=RELAXED]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolSetAttribute,mode=GLOBAL]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolSetAttribute,mode=THREAD_LOCAL]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolSetAttribute,mode=RELAXED]" classname="590" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolGetAttribute,mode=GLOBAL]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolGetAttribute,mode=THREAD_LOCAL]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolGetAttribute,mode=RELAXED]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolExportToShareableHandle,mode=GLOBAL]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolExportToShareableHandle,mode=THREAD_LOCAL]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolExportToShareableHandle,mode=RELAXED]" classname="590" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolImportFromShareableHandle,mode=GLOBAL]" classname="590" time="0.005">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolImportFromShareableHandle,mode=THREAD_LOCAL]" classname="590" time="0.007">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolImportFromShareableHandle,mode=RELAXED]" classname="590" time="0.006">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolExportPointer,mode=GLOBAL]" classname="590" time="0.005">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolExportPointer,mode=THREAD_LOCAL]" classname="590" time="0.007">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolExportPointer,mode=RELAXED]" classname="590" time="0.006">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolImportPointer,mode=GLOBAL]" classname="590" time="0.007">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolImportPointer,mode=THREAD_LOCAL]" classname="590" time="0.007">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolImportPointer,mode=RELAXED]" classname="590" time="0.006">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuImportExternalMemory,mode=GLOBAL]" classname="590" time="0.006">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuImportExternalMemory,mode=THREAD_LOCAL]" classname="590" time="0.006">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuImportExternalMemory,mode=RELAXED]" classname="590" time="0.007">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuExternalMemoryGetMappedBuffer,mode=GLOBAL]" classname="590" time="0.007">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuExternalMemoryGetMappedBuffer,mode=THREAD_LOCAL]" classname="590" time="0.008">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuExternalMemoryGetMappedBuffer,mode=RELAXED]" classname="590" time="0.007">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDestroyExternalMemory,mode=GLOBAL]" classname="590" time="0.006">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDestroyExternalMemory,mode=THREAD_LOCAL]" classname="590" time="0.006">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDestroyExternalMemory,mode=RELAXED]" classname="590" time="0.007">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuExternalMemoryGetMappedMipmappedArray,mode=GLOBAL]" classname="590" time="4.907">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuExternalMemoryGetMappedMipmappedArray,mode=THREAD_LOCAL]" classname="590" time="5.271">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuExternalMemoryGetMappedMipmappedArray,mode=RELAXED]" classname="590" time="4.510">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMipmappedArrayGetLevel,mode=GLOBAL]" classname="590" time="4.733">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMipmappedArrayGetLevel,mode=THREAD_LOCAL]" classname="590" time="4.503">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMipmappedArrayGetLevel,mode=RELAXED]" classname="590" time="4.579">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMipmappedArrayDestroy,mode=GLOBAL]" classname="590" time="5.141">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMipmappedArrayDestroy,mode=THREAD_LOCAL]" classname="590" time="4.682">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMipmappedArrayDestroy,mode=RELAXED]" classname="590" time="5.142">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuImportExternalSemaphore,mode=GLOBAL]" classname="590" time="4.904">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuImportExternalSemaphore,mode=THREAD_LOCAL]" classname="590" time="4.749">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuImportExternalSemaphore,mode=RELAXED]" classname="590" time="4.251">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuSignalExternalSemaphoresAsync,mode=GLOBAL]" classname="590" time="4.865">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuSignalExternalSemaphoresAsync,mode=THREAD_LOCAL]" classname="590" time="4.865">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuSignalExternalSemaphoresAsync,mode=RELAXED]" classname="590" time="5.240">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuWaitExternalSemaphoresAsync,mode=GLOBAL]" classname="590" time="4.667">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuWaitExternalSemaphoresAsync,mode=THREAD_LOCAL]" classname="590" time="4.714">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuWaitExternalSemaphoresAsync,mode=RELAXED]" classname="590" time="4.945">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDestroyExternalSemaphore,mode=GLOBAL]" classname="590" time="4.875">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDestroyExternalSemaphore,mode=THREAD_LOCAL]" classname="590" time="5.257">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDestroyExternalSemaphore,mode=RELAXED]" classname="590" time="4.858">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsGLRegisterBuffer,mode=GLOBAL]" classname="590" time="3.121">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsGLRegisterBuffer,mode=THREAD_LOCAL]" classname="590" time="2.894">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsGLRegisterBuffer,mode=RELAXED]" classname="590" time="2.806">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsGLRegisterImage,mode=GLOBAL]" classname="590" time="3.465">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsGLRegisterImage,mode=THREAD_LOCAL]" classname="590" time="3.104">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsGLRegisterImage,mode=RELAXED]" classname="590" time="3.435">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsMapResources,mode=GLOBAL]" classname="590" time="3.452">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsMapResources,mode=THREAD_LOCAL]" classname="590" time="3.094">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsMapResources,mode=RELAXED]" classname="590" time="3.321">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsResourceGetMappedPointer,mode=GLOBAL]" classname="590" time="3.466">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsResourceGetMappedPointer,mode=THREAD_LOCAL]" classname="590" time="3.332">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsResourceGetMappedPointer,mode=RELAXED]" classname="590" time="3.312">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsSubResourceGetMappedArray,mode=GLOBAL]" classname="590" time="3.138">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsSubResourceGetMappedArray,mode=THREAD_LOCAL]" classname="590" time="3.261">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsSubResourceGetMappedArray,mode=RELAXED]" classname="590" time="3.252">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsUnmapResources,mode=GLOBAL]" classname="590" time="3.400">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsUnmapResources,mode=THREAD_LOCAL]" classname="590" time="3.071">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsUnmapResources,mode=RELAXED]" classname="590" time="3.413">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsUnregisterResource,mode=GLOBAL]" classname="590" time="3.435">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsUnregisterResource,mode=THREAD_LOCAL]" classname="590" time="3.994">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsUnregisterResource,mode=RELAXED]" classname="590" time="3.611">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuInit]" classname="590" time="0.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDriverGetVersion]" classname="590" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDeviceGet]" classname="590" time="0.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDeviceGetCount]" classname="590" time="0.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDeviceGetAttribute]" classname="590" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDeviceTotalMem]" classname="590" time="0.003">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDeviceCanAccessPeer]" classname="590" time="0.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxCreate]" classname="590" time="4.554">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxDestroy]" classname="590" time="6.665">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxGetCurrent]" classname="590" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxSetCurrent]" classname="590" time="2.520">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxPushCurrent]" classname="590" time="2.461">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxPopCurrent]" classname="590" time="2.470">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxAttach]" classname="590" time="4.486">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxDetach]" classname="590" time="4.752">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxGetDevice]" classname="590" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxGetDevice_v2]" classname="590" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxGetFlags]" classname="590" time="0.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxSynchronize]" classname="590" time="1.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxSynchronize_v2]" classname="590" time="1.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDevicePrimaryCtxRetain]" classname="590" time="2.429">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDevicePrimaryCtxRelease]" classname="590" time="2.599">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDevicePrimaryCtxGetState]" classname="590" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDevicePrimaryCtxSetFlags]" classname="590" time="2.664">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDeviceGetDevResource]" classname="590" time="0.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDevSmResourceSplitByCount]" classname="590" time="0.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDevResourceGenerateDesc]" classname="590" time="2.504">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGreenCtxCreate]" classname="590" time="3.607">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGreenCtxDestroy]" classname="590" time="2.752">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxFromGreenCtx]" classname="590" time="2.443">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGreenCtxStreamCreate]" classname="590" time="2.852">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGreenCtxRecordEvent]" classname="590" time="2.318">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGreenCtxWaitEvent]" classname="590" time="2.507">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemAlloc]" classname="590" time="0.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemAllocPitch]" classname="590" time="0.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemAllocManaged]" classname="590" time="0.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemFree]" classname="590" time="1.007">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemAllocHost]" classname="590" time="0.007">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemHostAlloc]" classname="590" time="0.010">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemFreeHost]" classname="590" time="1.008">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemHostRegister]" classname="590" time="0.008">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemHostUnregister]" classname="590" time="1.009">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemGetInfo]" classname="590" time="0.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuStreamAttachMemAsync]" classname="590" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemPrefetchAsync]" classname="590" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemAdvise]" classname="590" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemcpyHtoD]" classname="590" time="0.008">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemcpyDtoH]" classname="590" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemcpyHtoDAsync]" classname="590" time="0.012">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemcpyDtoHAsync]" classname="590" time="0.007">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemcpyDtoD]" classname="590" time="0.008">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemcpyDtoDAsync]" classname="590" time="0.008">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemcpy]" classname="590" time="0.009">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemcpyAsync]" classname="590" time="0.009">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemcpyPeer]" classname="590" time="0.008">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemcpy2D]" classname="590" time="0.009">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemsetD8]" classname="590" time="0.008">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemsetD8Async]" classname="590" time="0.009">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemsetD32]" classname="590" time="0.008">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemsetD32Async]" classname="590" time="0.008">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuPointerGetAttribute]" classname="590" time="0.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuPointerGetAttributes]" classname="590" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuPointerSetAttribute]" classname="590" time="0.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemGetAddressRange]" classname="590" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemHostGetDevicePointer]" classname="590" time="0.008">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemHostGetFlags]" classname="590" time="0.008">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemGetHandleForAddressRange]" classname="590" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuIpcGetMemHandle]" classname="590" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuIpcOpenMemHandle]" classname="590" time="0.007">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuIpcCloseMemHandle]" classname="590" time="1.009">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuIpcGetEventHandle]" classname="590" time="0.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuIpcOpenEventHandle]" classname="590" time="0.007">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuStreamCreate]" classname="590" time="0.007">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuStreamDestroy]" classname="590" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuStreamQuery]" classname="590" time="0.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuStreamSynchronize]" classname="590" time="0.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuStreamWaitEvent]" classname="590" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuStreamWaitValue32]" classname="590" time="0.008">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuStreamWriteValue32]" classname="590" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuStreamBeginCapture]" classname="590" time="0.090">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuStreamEndCapture]" classname="590" time="0.007">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuThreadExchangeStreamCaptureMode]" classname="590" time="2.542">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuStreamIsCapturing]" classname="590" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuEventCreate]" classname="590" time="0.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuEventDestroy]" classname="590" time="0.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuEventRecord]" classname="590" time="0.009">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuEventRecordWithFlags]" classname="590" time="0.008">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuEventQuery]" classname="590" time="0.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuEventSynchronize]" classname="590" time="0.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuEventElapsedTime]" classname="590" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuModuleLoadData]" classname="590" time="1.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuModuleUnload]" classname="590" time="1.012">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuLibraryLoadData]" classname="590" time="0.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuLibraryGetModule]" classname="590" time="1.008">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuLibraryUnload]" classname="590" time="0.008">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuLaunchKernel]" classname="590" time="0.008">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphGetNodes]" classname="590" time="0.008">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphClone]" classname="590" time="0.008">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphDestroy]" classname="590" time="0.008">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphInstantiateWithFlags]" classname="590" time="0.007">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphUpload]" classname="590" time="2.542">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphLaunch]" classname="590" time="2.324">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphExecDestroy]" classname="590" time="0.007">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDeviceGraphMemTrim]" classname="590" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemGetAllocationGranularity]" classname="590" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemCreate]" classname="590" time="0.007">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemRelease]" classname="590" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemAddressReserve]" classname="590" time="0.007">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemAddressFree]" classname="590" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemMap]" classname="590" time="0.007">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemUnmap]" classname="590" time="0.007">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemSetAccess]" classname="590" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemGetAccess]" classname="590" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemExportToShareableHandle]" classname="590" time="0.008">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemImportFromShareableHandle]" classname="590" time="0.011">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemRetainAllocationHandle]" classname="590" time="0.009">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemGetAllocationPropertiesFromHandle]" classname="590" time="0.008">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemPoolCreate]" classname="590" time="0.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemPoolDestroy]" classname="590" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDeviceGetDefaultMemPool]" classname="590" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDeviceGetMemPool]" classname="590" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDeviceSetMemPool]" classname="590" time="2.332">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemAllocAsync]" classname="590" time="0.007">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemAllocFromPoolAsync]" classname="590" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemFreeAsync]" classname="590" time="0.009">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemPoolTrimTo]" classname="590" time="0.007">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemPoolSetAccess]" classname="590" time="0.007">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemPoolGetAccess]" classname="590" time="0.007">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemPoolSetAttribute]" classname="590" time="0.009">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemPoolGetAttribute]" classname="590" time="0.011">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemPoolExportToShareableHandle]" classname="590" time="0.008">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemPoolImportFromShareableHandle]" classname="590" time="0.011">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemPoolExportPointer]" classname="590" time="0.009">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemPoolImportPointer]" classname="590" time="0.009">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuImportExternalMemory]" classname="590" time="0.009">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuExternalMemoryGetMappedBuffer]" classname="590" time="0.011">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDestroyExternalMemory]" classname="590" time="0.011">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuExternalMemoryGetMappedMipmappedArray]" classname="590" time="4.491">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMipmappedArrayGetLevel]" classname="590" time="4.604">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMipmappedArrayDestroy]" classname="590" time="5.436">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuImportExternalSemaphore]" classname="590" time="4.133">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuSignalExternalSemaphoresAsync]" classname="590" time="3.895">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuWaitExternalSemaphoresAsync]" classname="590" time="3.560">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDestroyExternalSemaphore]" classname="590" time="5.007">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphicsGLRegisterBuffer]" classname="590" time="3.605">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphicsGLRegisterImage]" classname="590" time="3.956">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphicsMapResources]" classname="590" time="3.068">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphicsResourceGetMappedPointer]" classname="590" time="2.847">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphicsSubResourceGetMappedArray]" classname="590" time="2.834">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphicsUnmapResources]" classname="590" time="2.773">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphicsUnregisterResource]" classname="590" time="3.537">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="thread/attach-needs-context" classname="590" time="1.134">
            <system-out>cuCtxAttach cannot bring a context to another thread: it returns INVALID_CONTEXT there: refused, 201</system-out>
        </testcase>
        <testcase name="thread/capture-blocks-other-thread" classname="590" time="0.005">
            <system-out>A global stream capture forbids allocation in other threads, but not export: refused, 900</system-out>
        </testcase>
        <testcase name="thread/context-destroyed-elsewhere" classname="590" time="1.207">
            <system-out>Destroying a context breaks it for every thread that has it current: refused, 201</system-out>
        </testcase>
        <testcase name="thread/free-waits-for-other-thread[memory=pinned]" classname="590" time="0.809">
            <system-out>Freeing memory waits for a kernel that another thread launched: works</system-out>
        </testcase>
        <testcase name="thread/free-waits-for-other-thread[memory=device]" classname="590" time="0.828">
            <system-out>Freeing memory waits for a kernel that another thread launched: works</system-out>
        </testcase>
        <testcase name="thread/independent-streams" classname="590" time="0.010">
            <system-out>One thread&apos;s kernel runs while another thread&apos;s stream is held up: works</system-out>
        </testcase>
        <testcase name="thread/kernels-at-once[boundary=thread]" classname="590" time="0.005">
            <system-out>Two threads can launch kernels on one buffer at once: works</system-out>
        </testcase>
        <testcase name="thread/kernels-at-once[boundary=context]" classname="590" time="0.005">
            <system-out>Two threads can launch kernels on one buffer at once: works</system-out>
        </testcase>
        <testcase name="thread/mem-info" classname="590" time="0.003">
            <system-out>cuMemGetInfo answers in any thread that has a context, and gives an error in one that has none: works</system-out>
        </testcase>
        <testcase name="thread/migrate" classname="590" time="0.848">
            <system-out>A context moves to another thread, with its memory, when one pops it and the other pushes it: works</system-out>
        </testcase>
        <testcase name="thread/no-current-context" classname="590" time="0.003">
            <system-out>A thread with no current context cannot use a device pointer, though it can query and free it: refused, 201
line 17: from cuModuleLoadData</system-out>
        </testcase>
        <testcase name="thread/one-owner" classname="590" time="0.008">
            <system-out>One thread can make all the calls for others that have no context: works</system-out>
        </testcase>
        <testcase name="thread/own-context" classname="590" time="0.009">
            <system-out>A thread with a context of its own can use and free another thread&apos;s pointer: works</system-out>
        </testcase>
        <testcase name="thread/pointer-across-contexts" classname="590" time="1.452">
            <system-out>Since CUDA 4.0, a copy accepts a pointer from another thread&apos;s context: works</system-out>
        </testcase>
        <testcase name="thread/primary-released" classname="590" time="1.095">
            <system-out>The primary context has one reference count for all threads, and the last release ends it: refused, 201</system-out>
        </testcase>
        <testcase name="thread/primary-reset-elsewhere" classname="590" time="1.851">
            <system-out>One thread&apos;s reset of the primary context frees every thread&apos;s memory: refused, 709</system-out>
        </testcase>
        <testcase name="thread/push-pop-attach" classname="590" time="0.791">
            <system-out>One context can be current in two threads, and each pushes, attaches and pops on its own: works</system-out>
        </testcase>
        <testcase name="thread/push-while-current[symbol=cuCtxPushCurrent]" classname="590" time="0.711">
            <system-out>The symbol from before CUDA 4.0 refuses to push a context that is current in another thread: refused, 201</system-out>
        </testcase>
        <testcase name="thread/push-while-current[symbol=cuCtxPushCurrent_v2]" classname="590" time="0.647">
            <system-out>Since CUDA 4.0, a thread can push a context that is still current in another: works</system-out>
        </testcase>
        <testcase name="thread/shared-context" classname="590" time="0.006">
            <system-out>A thread with the same context current can use and free another thread&apos;s pointer: works</system-out>
        </testcase>
        <testcase name="thread/sync-breaks-other-threads-capture[mode=GLOBAL]" classname="590" time="0.002">
            <system-out>A context-wide synchronise in one thread is refused while another thread captures: refused, 900</system-out>
        </testcase>
        <testcase name="thread/sync-breaks-other-threads-capture[mode=THREAD_LOCAL]" classname="590" time="0.002">
            <system-out>A context-wide synchronise in one thread is refused while another thread captures: refused, 900</system-out>
        </testcase>
        <testcase name="thread/vmm-across-contexts" classname="590" time="2.137">
            <system-out>A VMM mapping belongs to the process, and survives a reset of the context that made it: works</system-out>
        </testcase>
        <testcase name="vmm/access-is-per-mapping" classname="590" time="0.006">
            <system-out>An exporter&apos;s read-only access does not bind the importer: works</system-out>
        </testcase>
        <testcase name="vmm/bad-descriptors" classname="590" time="0.005">
            <system-out>Importing a descriptor that is closed or not CUDA&apos;s gives UNKNOWN: refused, 999</system-out>
        </testcase>
        <testcase name="vmm/granularity" classname="590" time="0.001">
            <system-out>An allocation&apos;s size must be a non-zero multiple of the granularity: works</system-out>
        </testcase>
        <testcase name="vmm/handle-types" classname="590" time="0.001">
            <system-out>An allocation can be exported only as a handle type that it was created with: refused, 1</system-out>
        </testcase>
        <testcase name="vmm/map-rules" classname="590" time="0.005">
            <system-out>An import must be mapped, opened to access and unmapped as a whole: works</system-out>
        </testcase>
        <testcase name="vmm/no-access-in-kernel" classname="590" time="1.133">
            <system-out>A kernel faults on a mapping that has no access granted: refused, 700</system-out>
        </testcase>
        <testcase name="vmm/no-access-set" classname="590" time="0.006">
            <system-out>A new mapping refuses copies and memsets until access is granted: as expected</system-out>
        </testcase>
        <testcase name="vmm/null-arguments" classname="590" time="0.006">
            <system-out>VMM export and import refuse null arguments and unknown flags: as expected</system-out>
        </testcase>
        <testcase name="vmm/outlives-exporter" classname="590" time="1.249">
            <system-out>A descriptor can be imported after its exporter is killed: works</system-out>
        </testcase>
        <testcase name="vmm/range-is-one-chunk" classname="590" time="0.002">
            <system-out>The address range of a buffer made of several VMM chunks is one chunk, and so is the retained handle: works</system-out>
        </testcase>
        <testcase name="vmm/rdma-capable" classname="590" time="0.006">
            <system-out>Memory marked for GPUDirect RDMA can be mapped and shared where the GPU advertises it: works</system-out>
        </testcase>
        <testcase name="vmm/read-only-importer" classname="590" time="0.006">
            <system-out>A read-only mapping can be read but refuses copies into it and memsets: as expected</system-out>
        </testcase>
        <testcase name="vmm/read-only-in-kernel" classname="590" time="1.439">
            <system-out>A kernel that writes to a read-only mapping faults, and the data is unchanged: refused, 700</system-out>
        </testcase>
        <testcase name="vmm/round-trip" classname="590" time="0.007">
            <system-out>A mapped import works after its descriptor is closed and its handle is released: works</system-out>
        </testcase>
        <testcase name="vmm/same-process-and-re-export" classname="590" time="0.009">
            <system-out>The exporter can import its own descriptor as a new handle, but no import can be exported: works</system-out>
        </testcase>
        <testcase name="vmm/several-allocations" classname="590" time="0.018">
            <system-out>Several allocations can be imported into one range, in any order: works</system-out>
        </testcase>
        <testcase name="vmm/unaligned-map" classname="590" time="0.007">
            <system-out>A mapping that ignores the granularity fails and leaves the range usable: as expected</system-out>
        </testcase>
        <testcase name="vulkan/binary-semaphore[boundary=thread]" classname="590" time="3.324">
            <system-out>A binary semaphore passes the turn from Vulkan to CUDA and back: works</system-out>
        </testcase>
        <testcase name="vulkan/binary-semaphore[boundary=process]" classname="590" time="3.516">
            <system-out>A binary semaphore passes the turn from Vulkan to CUDA and back: works</system-out>
        </testcase>
        <testcase name="vulkan/buffer-at-offset" classname="590" time="2.322">
            <system-out>A part of Vulkan&apos;s memory can be mapped, and nothing past its end: works</system-out>
        </testcase>
        <testcase name="vulkan/cuda-takes-descriptor" classname="590" time="2.282">
            <system-out>cuImportExternalMemory closes the descriptor that it imports: works</system-out>
        </testcase>
        <testcase name="vulkan/failed-import-closes-descriptor" classname="590" time="0.157">
            <system-out>An import that fails closes the descriptor all the same: refused, 999</system-out>
        </testcase>
        <testcase name="vulkan/image[boundary=thread]" classname="590" time="2.439">
            <system-out>CUDA reads and writes a tiled Vulkan image as an array: works</system-out>
        </testcase>
        <testcase name="vulkan/image[boundary=process]" classname="590" time="2.522">
            <system-out>CUDA reads and writes a tiled Vulkan image as an array: works</system-out>
        </testcase>
        <testcase name="vulkan/import-outlives-cuda" classname="590" time="2.589">
            <system-out>Vulkan&apos;s import outlives the CUDA process that allocated the memory: works</system-out>
        </testcase>
        <testcase name="vulkan/import-outlives-vulkan[ending=free]" classname="590" time="1.481">
            <system-out>CUDA&apos;s import outlives Vulkan&apos;s memory, and Vulkan&apos;s process: works</system-out>
        </testcase>
        <testcase name="vulkan/import-outlives-vulkan[ending=exit]" classname="590" time="2.081">
            <system-out>CUDA&apos;s import outlives Vulkan&apos;s memory, and Vulkan&apos;s process: works</system-out>
        </testcase>
        <testcase name="vulkan/import-outlives-vulkan[ending=kill]" classname="590" time="1.903">
            <system-out>CUDA&apos;s import outlives Vulkan&apos;s memory, and Vulkan&apos;s process: works</system-out>
        </testcase>
        <testcase name="vulkan/import-too-large" classname="590" time="2.384">
            <system-out>An import that states more than Vulkan allocated is not refused: hazard</system-out>
        </testcase>
        <testcase name="vulkan/mapping-outlives-import" classname="590" time="2.588">
            <system-out>A mapped buffer stays after cuDestroyExternalMemory, until cuMemFree: works</system-out>
        </testcase>
        <testcase name="vulkan/memory-as-vmm-handle" classname="590" time="1.594">
            <system-out>Vulkan&apos;s descriptor also imports as a VMM allocation: works</system-out>
        </testcase>
        <testcase name="vulkan/memory-to-cuda[boundary=thread]" classname="590" time="2.741">
            <system-out>CUDA imports Vulkan&apos;s memory, and each sees what the other writes: works</system-out>
        </testcase>
        <testcase name="vulkan/memory-to-cuda[boundary=process]" classname="590" time="1.731">
            <system-out>CUDA imports Vulkan&apos;s memory, and each sees what the other writes: works</system-out>
        </testcase>
        <testcase name="vulkan/no-ipc-handle" classname="590" time="3.246">
            <system-out>Imported Vulkan memory cannot be passed on as an IPC handle: refused, 1</system-out>
        </testcase>
        <testcase name="vulkan/semaphore-in-graph" classname="590" time="3.841">
            <system-out>A semaphore&apos;s signal can be captured, and happens when the graph runs: works</system-out>
        </testcase>
        <testcase name="vulkan/semaphore-outlives-vulkan" classname="590" time="4.188">
            <system-out>Two CUDA processes keep using a timeline semaphore after Vulkan&apos;s process has gone: works</system-out>
        </testcase>
        <testcase name="vulkan/semaphore-takes-descriptor" classname="590" time="3.432">
            <system-out>cuImportExternalSemaphore closes the descriptor that it imports: works</system-out>
        </testcase>
        <testcase name="vulkan/timeline-from-cuda[boundary=thread]" classname="590" time="4.467">
            <system-out>Vulkan&apos;s wait on a timeline semaphore ends only when CUDA&apos;s stream reaches the signal: works</system-out>
        </testcase>
        <testcase name="vulkan/timeline-from-cuda[boundary=process]" classname="590" time="3.913">
            <system-out>Vulkan&apos;s wait on a timeline semaphore ends only when CUDA&apos;s stream reaches the signal: works</system-out>
        </testcase>
        <testcase name="vulkan/timeline-to-cuda[boundary=thread]" classname="590" time="3.784">
            <system-out>CUDA&apos;s stream can wait for a timeline value that Vulkan has yet to signal: works</system-out>
        </testcase>
        <testcase name="vulkan/timeline-to-cuda[boundary=process]" classname="590" time="3.718">
            <system-out>CUDA&apos;s stream can wait for a timeline value that Vulkan has yet to signal: works</system-out>
        </testcase>
        <testcase name="vulkan/two-importers" classname="590" time="2.192">
            <system-out>Two CUDA processes meet in memory that Vulkan made: works</system-out>
        </testcase>
        <testcase name="vulkan/vmm-as-external-memory" classname="590" time="0.396">
            <system-out>cuImportExternalMemory takes a VMM descriptor, with no Vulkan at all: works</system-out>
        </testcase>
        <testcase name="vulkan/vmm-import-leaves-descriptor" classname="590" time="2.623">
            <system-out>Imported as a VMM allocation, Vulkan&apos;s descriptor stays the caller&apos;s: works</system-out>
        </testcase>
        <testcase name="vulkan/vmm-to-vulkan[boundary=thread]" classname="590" time="2.464">
            <system-out>Vulkan imports a VMM allocation, and each sees what the other writes: works</system-out>
        </testcase>
        <testcase name="vulkan/vmm-to-vulkan[boundary=process]" classname="590" time="1.831">
            <system-out>Vulkan imports a VMM allocation, and each sees what the other writes: works</system-out>
        </testcase>
        <testcase name="vulkan/vulkan-takes-descriptor" classname="590" time="1.766">
            <system-out>Vulkan closes the VMM descriptor that it imports: works</system-out>
        </testcase>
        <testcase name="width/attributes" classname="590" time="0.001">
            <system-out>Only a 64-bit process has unified addressing, VMM and pools: works at 64 bits</system-out>
        </testcase>
        <testcase name="width/ipc-export" classname="590" time="0.784">
            <system-out>cuIpcGetMemHandle works in a 64-bit process, and returns INVALID_CONTEXT in a 32-bit one: works at 64 bits</system-out>
        </testcase>
        <testcase name="width/narrow-exporter" classname="590" time="0.000">
            <skipped message="needs 590 at 32 bits: that libcuda is not a 32-bit library"/>
            <system-out>A 32-bit process has nothing to export to a 64-bit process: not tested</system-out>
        </testcase>
        <testcase name="width/narrow-importer[mechanism=ipc]" classname="590" time="0.000">
            <skipped message="needs 590 at 32 bits: that libcuda is not a 32-bit library"/>
            <system-out>A 32-bit process cannot import what a 64-bit process exports: not tested</system-out>
        </testcase>
        <testcase name="width/narrow-importer[mechanism=vmm]" classname="590" time="0.000">
            <skipped message="needs 590 at 32 bits: that libcuda is not a 32-bit library"/>
            <system-out>A 32-bit process cannot import what a 64-bit process exports: not tested</system-out>
        </testcase>
        <testcase name="width/narrow-importer[mechanism=pool]" classname="590" time="0.000">
            <skipped message="needs 590 at 32 bits: that libcuda is not a 32-bit library"/>
            <system-out>A 32-bit process cannot import what a 64-bit process exports: not tested</system-out>
        </testcase>
        <testcase name="width/vmm" classname="590" time="0.381">
            <system-out>VMM export and import work only in a 64-bit process: works at 64 bits</system-out>
        </testcase>
        <testcase name="workloads/nccl-cumem[boundary=process]" classname="590" time="0.031">
            <system-out>NCCL can export a buffer from its proxy thread, and the peer can free the import by its address: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-cumem[boundary=container]" classname="590" time="0.007">
            <system-out>NCCL can export a buffer from its proxy thread, and the peer can free the import by its address: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-host" classname="590" time="0.009">
            <system-out>NCCL can probe for host VMM memory and use it as a channel between CPUs and GPUs: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-legacy" classname="590" time="0.010">
            <system-out>NCCL ranks can register user buffers by legacy IPC and open each other&apos;s: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-same-process" classname="590" time="0.006">
            <system-out>NCCL ranks in one process can map a buffer at a second address with no export: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-shm[boundary=process]" classname="590" time="0.007">
            <system-out>NCCL can fall back to a shared-memory file that both ranks register: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-shm[boundary=container]" classname="590" time="0.007">
            <system-out>NCCL can fall back to a shared-memory file that both ranks register: works</system-out>
        </testcase>
        <testcase name="workloads/pytorch-expandable-segments" classname="590" time="0.389">
            <system-out>PyTorch can share an expandable segment chunk by chunk, through pidfd_getfd: works</system-out>
        </testcase>
        <testcase name="workloads/pytorch-legacy-ipc" classname="590" time="0.004">
            <system-out>PyTorch can send a tensor from inside a cached segment, ordered by an event: works</system-out>
        </testcase>
        <testcase name="workloads/traced-cuda-core-pool" classname="590" time="3.154">
            <system-out>cuda.core can give a worker a pool and a buffer from it: works</system-out>
        </testcase>
        <testcase name="workloads/traced-cupy-ipc" classname="590" time="3.923">
            <system-out>CuPy can give a worker an array through an IPC handle: works</system-out>
        </testcase>
        <testcase name="workloads/traced-numba-ipc" classname="590" time="3.377">
            <system-out>Numba can give a worker a device array through an IPC handle: works</system-out>
        </testcase>
        <testcase name="workloads/traced-pytorch-events" classname="590" time="3.826">
            <system-out>PyTorch can order a worker&apos;s reads of a shared tensor with an interprocess event: works</system-out>
        </testcase>
        <testcase name="workloads/traced-pytorch-expandable-segments" classname="590" time="4.073">
            <system-out>PyTorch can send a tensor that spans two chunks of an expandable segment: works</system-out>
        </testcase>
        <testcase name="workloads/traced-pytorch-legacy-ipc" classname="590" time="3.508">
            <system-out>PyTorch can send tensors to a worker, each with an IPC handle and an event: works</system-out>
        </testcase>
        <testcase name="workloads/traced-vmm-descriptor" classname="590" time="3.565">
            <system-out>A C program can send a VMM allocation&apos;s descriptor to its child: works</system-out>
        </testcase>
        <testcase name="workloads/triton-shared-memory[boundary=process]" classname="590" time="0.014">
            <system-out>Triton&apos;s server can register a client&apos;s region, check its size and write a result into it: works</system-out>
        </testcase>
        <testcase name="workloads/triton-shared-memory[boundary=container]" classname="590" time="0.042">
            <system-out>Triton&apos;s server can register a client&apos;s region, check its size and write a result into it: works</system-out>
        </testcase>
        <testcase name="workloads/ucx-first-pool-import" classname="590" time="0.933">
            <system-out>UCX imports a pool&apos;s first pointer twice and frees it once, so from 595 the pool cannot be destroyed: works</system-out>
        </testcase>
        <testcase name="workloads/ucx-legacy" classname="590" time="0.826">
            <system-out>UCX can open an interior pointer&apos;s handle from a progress thread that borrows the primary context: works</system-out>
        </testcase>
        <testcase name="workloads/ucx-pool" classname="590" time="0.722">
            <system-out>UCX can share a pool buffer that it knows only by address, and grant access after the import: works</system-out>
        </testcase>
        <testcase name="workloads/ucx-vmm" classname="590" time="0.036">
            <system-out>UCX can share a VMM buffer that it knows only by address, and keep only the mapping: works</system-out>
        </testcase>
        <testcase name="workloads/vllm-asks-for-fabric" classname="590" time="0.013">
            <system-out>Where fabric handles are advertised but no IMEX channel exists, vLLM&apos;s request for them is refused: refused, 800</system-out>
        </testcase>
        <testcase name="workloads/vllm-custom-all-reduce" classname="590" time="0.028">
            <system-out>vLLM&apos;s ranks can exchange graph buffers by base handle and offset, and add into each other&apos;s: works</system-out>
        </testcase>
        <testcase name="workloads/vllm-sleep-and-wake" classname="590" time="0.006">
            <system-out>vLLM can give its memory back while asleep, and wake at the same address with its data: works</system-out>
        </testcase>
        <testcase name="import-twice" classname="590" time="0.044">
            <system-out>A pool pointer that was imported twice survives its first free only from driver 595: refused, 1</system-out>
        </testcase>
        <testcase name="open-across-boundaries[boundary=thread]" classname="590" time="0.024">
            <system-out>An IPC handle opens only in another 64-bit process: refused, 201</system-out>
        </testcase>
        <testcase name="open-across-boundaries[boundary=context]" classname="590" time="0.002">
            <system-out>An IPC handle opens only in another 64-bit process: refused, 201</system-out>
        </testcase>
        <testcase name="open-across-boundaries[boundary=process]" classname="590" time="0.002">
            <system-out>An IPC handle opens only in another 64-bit process: works</system-out>
        </testcase>
        <testcase name="round-trip" classname="590" time="0.003">
            <system-out>A second process reads and writes memory through an IPC handle: works</system-out>
        </testcase>
    </testsuite>
    <testsuite name="590-32" tests="1" skipped="1" errors="0" failures="0" time="0.000">
        <properties>
            <property name="simulated" value="false"/>
            <property name="bits" value="32"/>
        </properties>
        <testcase name="the driver is usable" classname="590-32">
            <skipped message="that libcuda is not a 32-bit library">In matrix.toml, `path` is for 64 bits and `path32` for 32.</skipped>
        </testcase>
    </testsuite>
    <testsuite name="595" tests="1255" skipped="21" errors="0" failures="0" time="1138.618">
        <properties>
            <property name="simulated" value="false"/>
            <property name="bits" value="64"/>
            <property name="driver" value="595.45.04"/>
            <property name="kernel_driver" value="580.178.04"/>
            <property name="cuda" value="13.2"/>
            <property name="gpu" value="NVIDIA H200"/>
        </properties>
        <testcase name="checkpoint/after-closing-imports[mechanism=ipc]" classname="595" time="2.734">
            <system-out>An importer that has closed its import can be checkpointed, and can import again: works</system-out>
        </testcase>
        <testcase name="checkpoint/after-closing-imports[mechanism=vmm]" classname="595" time="3.722">
            <system-out>An importer that has closed its import can be checkpointed, and can import again: works</system-out>
        </testcase>
        <testcase name="checkpoint/after-closing-imports[mechanism=pool]" classname="595" time="3.040">
            <system-out>An importer that has closed its import can be checkpointed, and can import again: works</system-out>
        </testcase>
        <testcase name="checkpoint/before-init" classname="595" time="0.217">
            <system-out>A process that has not called cuInit cannot be locked: refused, 3</system-out>
        </testcase>
        <testcase name="checkpoint/event-exporter" classname="595" time="5.253">
            <system-out>An interprocess event still reaches its importer after its exporter is restored: works</system-out>
        </testcase>
        <testcase name="checkpoint/event-importer" classname="595" time="5.497">
            <system-out>An imported event still follows its exporter after the importer is restored: works</system-out>
        </testcase>
        <testcase name="checkpoint/host-vmm-exporter" classname="595" time="2.554">
            <system-out>A process that has exported host NUMA memory is checkpointed, but cannot be restored: refused, 999</system-out>
        </testcase>
        <testcase name="checkpoint/ipc-exporter" classname="595" time="1.378">
            <system-out>A process that has exported an IPC handle survives a checkpoint on 580, and dies on 590 and 595: crashes</system-out>
        </testcase>
        <testcase name="checkpoint/ipc-exporter-after-free" classname="595" time="3.451">
            <system-out>Once exported memory is freed, its process can be checkpointed: works</system-out>
        </testcase>
        <testcase name="checkpoint/ipc-importer" classname="595" time="2.391">
            <system-out>A process with an IPC handle open cannot be restored on 580, and dies in the checkpoint on 590 and 595: crashes</system-out>
        </testcase>
        <testcase name="checkpoint/keeps-objects" classname="595" time="4.420">
            <system-out>Streams, events, loaded kernels and graphs work after a restore: works</system-out>
        </testcase>
        <testcase name="checkpoint/lock-holds-calls" classname="595" time="4.179">
            <system-out>A locked process&apos;s next CUDA call does not return: hangs</system-out>
        </testcase>
        <testcase name="checkpoint/out-of-order" classname="595" time="1.290">
            <system-out>A process that is not locked cannot be checkpointed, restored or unlocked: refused, 401</system-out>
        </testcase>
        <testcase name="checkpoint/pool-exporter" classname="595" time="3.184">
            <system-out>A pool&apos;s exporter is restored with a copy of its memory, which its importer no longer shares: hazard</system-out>
        </testcase>
        <testcase name="checkpoint/pool-importer" classname="595" time="2.171">
            <system-out>A pool&apos;s importer is checkpointed, but cannot be restored: refused, 304</system-out>
        </testcase>
        <testcase name="checkpoint/private-memory[allocator=device]" classname="595" time="2.962">
            <system-out>A process comes back from a checkpoint with its memory, whether device, pinned, registered, pooled or mapped: works</system-out>
        </testcase>
        <testcase name="checkpoint/private-memory[allocator=pinned]" classname="595" time="2.605">
            <system-out>A process comes back from a checkpoint with its memory, whether device, pinned, registered, pooled or mapped: works</system-out>
        </testcase>
        <testcase name="checkpoint/private-memory[allocator=registered]" classname="595" time="2.746">
            <system-out>A process comes back from a checkpoint with its memory, whether device, pinned, registered, pooled or mapped: works</system-out>
        </testcase>
        <testcase name="checkpoint/private-memory[allocator=async]" classname="595" time="2.533">
            <system-out>A process comes back from a checkpoint with its memory, whether device, pinned, registered, pooled or mapped: works</system-out>
        </testcase>
        <testcase name="checkpoint/private-memory[allocator=vmm]" classname="595" time="2.339">
            <system-out>A process comes back from a checkpoint with its memory, whether device, pinned, registered, pooled or mapped: works</system-out>
        </testcase>
        <testcase name="checkpoint/registered-file" classname="595" time="2.589">
            <system-out>A shared file that both processes have registered is still shared after a restore: works</system-out>
        </testcase>
        <testcase name="checkpoint/states" classname="595" time="0.797">
            <system-out>A process goes from running to locked to checkpointed, and back the same way: works</system-out>
        </testcase>
        <testcase name="checkpoint/vmm-exporter" classname="595" time="2.438">
            <system-out>A VMM exporter is restored with a copy of its memory, which its importer no longer shares: hazard</system-out>
        </testcase>
        <testcase name="checkpoint/vmm-importer[mechanism=vmm]" classname="595" time="1.888">
            <system-out>A VMM importer is checkpointed, but cannot be restored: refused, 1</system-out>
        </testcase>
        <testcase name="checkpoint/vmm-importer[mechanism=vmm-host]" classname="595" time="1.865">
            <system-out>A VMM importer is checkpointed, but cannot be restored: refused, 1</system-out>
        </testcase>
        <testcase name="checkpoint/waits-for-kernel" classname="595" time="5.055">
            <system-out>A checkpoint lets a running kernel finish, and keeps its result: works</system-out>
        </testcase>
        <testcase name="context/module-belongs-to-one" classname="595" time="1.011">
            <system-out>A kernel loaded in one context cannot be launched in another: refused, 400</system-out>
        </testcase>
        <testcase name="context/peer-copy-on-one-gpu" classname="595" time="0.935">
            <system-out>cuMemcpyPeer copies between two contexts on one GPU: works</system-out>
        </testcase>
        <testcase name="context/primary-flags-after-reset" classname="595" time="2.036">
            <system-out>A reset puts the primary context&apos;s flags back to the default: works</system-out>
        </testcase>
        <testcase name="context/primary-flags-are-per-process" classname="595" time="0.936">
            <system-out>The primary context&apos;s flags are those set before it was made, in that process only: works</system-out>
        </testcase>
        <testcase name="context/primary-flags-while-active" classname="595" time="0.697">
            <system-out>One thread can change the primary context&apos;s flags under another that is using it: works</system-out>
        </testcase>
        <testcase name="context/primary-reset" classname="595" time="1.690">
            <system-out>A reset primary context stays current but dead until it is retained again: works</system-out>
        </testcase>
        <testcase name="context/stack" classname="595" time="1.701">
            <system-out>Contexts on one thread form a stack, and an allocation belongs to the one on top: works</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf[allocator=device]" classname="595" time="0.001">
            <system-out>Device memory exports as a dma-buf, and managed memory does not: works</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf[allocator=vmm]" classname="595" time="0.002">
            <system-out>Device memory exports as a dma-buf, and managed memory does not: works</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf[allocator=managed]" classname="595" time="0.001">
            <system-out>Device memory exports as a dma-buf, and managed memory does not: refused, 1</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf-inside-pool" classname="595" time="0.011">
            <system-out>From driver 590, a dma-buf can start inside a pool allocation: works</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf-later-in-pool" classname="595" time="0.002">
            <system-out>From driver 590, a pool&apos;s second allocation can be exported as a dma-buf: works</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf-of-managed-pool" classname="595" time="0.977">
            <system-out>Asking for a dma-buf of a managed pool&apos;s memory crashes the process: crashes, SIGSEGV</system-out>
        </testcase>
        <testcase name="descriptor/duplicate[mechanism=vmm]" classname="595" time="0.519">
            <system-out>A duplicate of an exported descriptor imports after the original is closed: works</system-out>
        </testcase>
        <testcase name="descriptor/duplicate[mechanism=vmm-host]" classname="595" time="0.508">
            <system-out>A duplicate of an exported descriptor imports after the original is closed: works</system-out>
        </testcase>
        <testcase name="descriptor/limit" classname="595" time="1.084">
            <system-out>An export fails cleanly at the descriptor limit, and works once there is room: as expected</system-out>
        </testcase>
        <testcase name="descriptor/no-leak[mechanism=ipc]" classname="595" time="0.009">
            <system-out>Sharing and releasing memory over and over leaks no descriptor: works</system-out>
        </testcase>
        <testcase name="descriptor/no-leak[mechanism=vmm]" classname="595" time="0.028">
            <system-out>Sharing and releasing memory over and over leaks no descriptor: works</system-out>
        </testcase>
        <testcase name="descriptor/no-leak[mechanism=vmm-host]" classname="595" time="0.032">
            <system-out>Sharing and releasing memory over and over leaks no descriptor: works</system-out>
        </testcase>
        <testcase name="descriptor/no-leak[mechanism=pool]" classname="595" time="0.033">
            <system-out>Sharing and releasing memory over and over leaks no descriptor: works</system-out>
        </testcase>
        <testcase name="descriptor/one-per-export" classname="595" time="0.004">
            <system-out>Each VMM export opens one descriptor, and an import opens none: works</system-out>
        </testcase>
        <testcase name="device/attributes" classname="595" time="0.001">
            <system-out>A Hopper GPU advertises every way of sharing: works</system-out>
        </testcase>
        <testcase name="device/newer-attribute" classname="595" time="0.000">
            <system-out>An attribute that came with CUDA 13.1 is an invalid value before it: works</system-out>
        </testcase>
        <testcase name="device/ordinals" classname="595" time="0.001">
            <system-out>Device 0 exists and is current, and an ordinal beyond the count is refused: as expected</system-out>
        </testcase>
        <testcase name="device/unknown-attribute" classname="595" time="0.001">
            <system-out>Asking for an attribute that the driver lacks fails, and later calls are unharmed: as expected</system-out>
        </testcase>
        <testcase name="event/across-boundaries[boundary=process]" classname="595" time="0.002">
            <system-out>An event opens in another process only if the two share /dev/shm: works</system-out>
        </testcase>
        <testcase name="event/across-boundaries[boundary=container]" classname="595" time="0.363">
            <system-out>An event opens in another process only if the two share /dev/shm: refused, 205</system-out>
        </testcase>
        <testcase name="event/flags" classname="595" time="0.001">
            <system-out>Only an event made with INTERPROCESS and DISABLE_TIMING can be exported: works</system-out>
        </testcase>
        <testcase name="event/host-waits-for-kernel" classname="595" time="0.406">
            <system-out>cuEventSynchronize on an imported event blocks until the other process&apos;s kernel ends: works</system-out>
        </testcase>
        <testcase name="event/importer-records" classname="595" time="0.006">
            <system-out>The exporter waits for work that the importer recorded: works</system-out>
        </testcase>
        <testcase name="event/importer-side" classname="595" time="0.002">
            <system-out>An imported event can be recorded and opened again, but not timed or exported: as expected</system-out>
        </testcase>
        <testcase name="event/orders-work[mechanism=ipc]" classname="595" time="0.007">
            <system-out>A shared event orders two processes&apos; work if the record is issued before the wait: works</system-out>
        </testcase>
        <testcase name="event/orders-work[mechanism=vmm]" classname="595" time="0.009">
            <system-out>A shared event orders two processes&apos; work if the record is issued before the wait: works</system-out>
        </testcase>
        <testcase name="event/orders-work[mechanism=vmm-host]" classname="595" time="0.010">
            <system-out>A shared event orders two processes&apos; work if the record is issued before the wait: works</system-out>
        </testcase>
        <testcase name="event/orders-work[mechanism=pool]" classname="595" time="0.019">
            <system-out>A shared event orders two processes&apos; work if the record is issued before the wait: works</system-out>
        </testcase>
        <testcase name="event/other-context[kind=ordinary]" classname="595" time="0.001">
            <system-out>A stream can wait for an ordinary event from another context of the same process: works</system-out>
        </testcase>
        <testcase name="event/other-context[kind=interprocess]" classname="595" time="1.426">
            <system-out>Waiting for an interprocess event from another context of the same process crashes it: crashes, SIGSEGV</system-out>
        </testcase>
        <testcase name="event/outlives-exporter" classname="595" time="1.003">
            <system-out>An event handle still opens after the event is destroyed, and after its exporter exits: works</system-out>
        </testcase>
        <testcase name="event/wait-before-record" classname="595" time="0.004">
            <system-out>A wait issued before the record waits for nothing, and silently reads stale data: hazard</system-out>
        </testcase>
        <testcase name="fabric/needs-imex" classname="595" time="0.001">
            <system-out>Fabric handles are advertised, but refused without an IMEX channel: refused, 800</system-out>
        </testcase>
        <testcase name="fabric/pool-is-no-probe" classname="595" time="0.001">
            <system-out>A fabric pool can be created without an IMEX channel, so creating one proves nothing: works</system-out>
        </testcase>
        <testcase name="fabric/round-trip" classname="595" time="0.000">
            <skipped message="needs an IMEX channel"/>
            <system-out>A fabric handle shares memory as plain bytes, with no descriptor: not tested</system-out>
        </testcase>
        <testcase name="fabric/stale-handle" classname="595" time="0.000">
            <skipped message="needs an IMEX channel"/>
            <system-out>A fabric handle does not keep its allocation alive: not tested</system-out>
        </testcase>
        <testcase name="fabric/zeroed-handle" classname="595" time="0.000">
            <system-out>An all-zero fabric handle is refused, with a code that depends on the IMEX set-up: refused, 801</system-out>
        </testcase>
        <testcase name="fork/after-context" classname="595" time="0.838">
            <system-out>A child forked after CUDA was in use cannot use CUDA, and the parent is unharmed: refused, 3</system-out>
        </testcase>
        <testcase name="fork/after-init-only" classname="595" time="0.320">
            <system-out>cuInit alone in the parent is enough to break a forked child: refused, 3</system-out>
        </testcase>
        <testcase name="fork/before-init" classname="595" time="2.677">
            <system-out>A child forked before cuInit can initialise and share, even if the parent asked for the version: works</system-out>
        </testcase>
        <testcase name="graph/ends-in-other-thread[mode=GLOBAL]" classname="595" time="2.498">
            <system-out>Only a relaxed capture can be ended by another thread: refused, 908</system-out>
        </testcase>
        <testcase name="graph/ends-in-other-thread[mode=THREAD_LOCAL]" classname="595" time="2.141">
            <system-out>Only a relaxed capture can be ended by another thread: refused, 908</system-out>
        </testcase>
        <testcase name="graph/ends-in-other-thread[mode=RELAXED]" classname="595" time="2.420">
            <system-out>Only a relaxed capture can be ended by another thread: works</system-out>
        </testcase>
        <testcase name="graph/frees-outside-memory" classname="595" time="2.658">
            <system-out>A capture cannot free stream-ordered memory that was allocated outside it: refused, 1</system-out>
        </testcase>
        <testcase name="graph/launch-elsewhere[boundary=thread]" classname="595" time="2.658">
            <system-out>A graph can be launched by another thread, and from another context: works</system-out>
        </testcase>
        <testcase name="graph/launch-elsewhere[boundary=context]" classname="595" time="5.346">
            <system-out>A graph can be launched by another thread, and from another context: works</system-out>
        </testcase>
        <testcase name="graph/launch-into-capture" classname="595" time="2.591">
            <system-out>A graph cannot be launched into a stream that is being captured: refused, 900</system-out>
        </testcase>
        <testcase name="graph/memory-node-has-one-user" classname="595" time="3.004">
            <system-out>A graph with a memory node cannot be cloned, or instantiated twice, for a second thread: refused, 801</system-out>
        </testcase>
        <testcase name="graph/memory-node-in-other-thread" classname="595" time="3.077">
            <system-out>Memory that a graph allocates stays after the launch, for any thread to use and free: works</system-out>
        </testcase>
        <testcase name="graph/memory-node-is-private" classname="595" time="2.746">
            <system-out>Memory that a graph allocates cannot be shared: not from an exportable pool, and not by an IPC handle: refused, 1</system-out>
        </testcase>
        <testcase name="graph/memory-node-relaunch[flags=0]" classname="595" time="2.649">
            <system-out>A graph whose allocation is not yet freed launches again only with AUTO_FREE_ON_LAUNCH: refused, 1</system-out>
        </testcase>
        <testcase name="graph/memory-node-relaunch[flags=1]" classname="595" time="2.966">
            <system-out>A graph whose allocation is not yet freed launches again only with AUTO_FREE_ON_LAUNCH: works</system-out>
        </testcase>
        <testcase name="graph/other-thread-joins[rejoins=true]" classname="595" time="2.928">
            <system-out>Another thread&apos;s stream joins a capture by an event, and must join back before it ends: works</system-out>
        </testcase>
        <testcase name="graph/other-thread-joins[rejoins=false]" classname="595" time="2.650">
            <system-out>Another thread&apos;s stream joins a capture by an event, and must join back before it ends: refused, 904</system-out>
        </testcase>
        <testcase name="graph/polls-captured-event" classname="595" time="0.001">
            <system-out>A thread that polls an event which was recorded in a capture breaks that capture: refused, 907</system-out>
        </testcase>
        <testcase name="graph/records-shared-event[flags=DEFAULT]" classname="595" time="3.130">
            <system-out>An interprocess event can be recorded in a graph only as an external record: refused, 900</system-out>
        </testcase>
        <testcase name="graph/records-shared-event[flags=EXTERNAL]" classname="595" time="2.584">
            <system-out>An interprocess event can be recorded in a graph only as an external record: works</system-out>
        </testcase>
        <testcase name="graph/remapped-memory" classname="595" time="2.787">
            <system-out>A graph follows its address to new memory, after the old is unmapped and released: works</system-out>
        </testcase>
        <testcase name="graph/shared-memory[mechanism=ipc]" classname="595" time="2.808">
            <system-out>A graph works on imported memory, and each launch sees the exporter&apos;s latest data: works</system-out>
        </testcase>
        <testcase name="graph/shared-memory[mechanism=vmm]" classname="595" time="3.056">
            <system-out>A graph works on imported memory, and each launch sees the exporter&apos;s latest data: works</system-out>
        </testcase>
        <testcase name="graph/shared-memory[mechanism=pool]" classname="595" time="3.167">
            <system-out>A graph works on imported memory, and each launch sees the exporter&apos;s latest data: works</system-out>
        </testcase>
        <testcase name="graph/waits-for-outside-event" classname="595" time="0.001">
            <system-out>A capture cannot make an ordinary wait for an event that was recorded outside it: refused, 905</system-out>
        </testcase>
        <testcase name="graph/waits-for-shared-event" classname="595" time="2.946">
            <system-out>A graph can wait for another process&apos;s event, as an external wait: works</system-out>
        </testcase>
        <testcase name="green/across-processes[mechanism=ipc]" classname="595" time="1.930">
            <system-out>Two processes share memory from inside green contexts: works</system-out>
        </testcase>
        <testcase name="green/across-processes[mechanism=vmm]" classname="595" time="1.849">
            <system-out>Two processes share memory from inside green contexts: works</system-out>
        </testcase>
        <testcase name="green/across-processes[mechanism=pool]" classname="595" time="1.757">
            <system-out>Two processes share memory from inside green contexts: works</system-out>
        </testcase>
        <testcase name="green/event-orders-work" classname="595" time="2.347">
            <system-out>An event makes a whole green context wait for a stream of the primary one: works</system-out>
        </testcase>
        <testcase name="green/graph-outside" classname="595" time="2.330">
            <system-out>A graph that was captured on a green context&apos;s stream runs on the primary context&apos;s: works</system-out>
        </testcase>
        <testcase name="green/moves-between-threads" classname="595" time="2.417">
            <system-out>A green context moves to another thread, with its streams: works</system-out>
        </testcase>
        <testcase name="green/opens-handle-again" classname="595" time="1.373">
            <system-out>A handle that is open in the primary context opens again in a green one, at the same address: works</system-out>
        </testcase>
        <testcase name="green/retains-primary" classname="595" time="2.068">
            <system-out>A green context keeps the primary context alive, and no longer: works</system-out>
        </testcase>
        <testcase name="green/shared-event" classname="595" time="2.392">
            <system-out>A green context&apos;s stream can wait for an event that the primary context imported: works</system-out>
        </testcase>
        <testcase name="green/shares-primary-memory" classname="595" time="1.343">
            <system-out>A green context uses the primary context&apos;s memory, and what it allocates outlives it: works</system-out>
        </testcase>
        <testcase name="green/synchronize-is-one-way[waiter=green]" classname="595" time="2.126">
            <system-out>Synchronising a green context does not wait for the primary one, which does wait for it: works</system-out>
        </testcase>
        <testcase name="green/synchronize-is-one-way[waiter=primary]" classname="595" time="2.661">
            <system-out>Synchronising a green context does not wait for the primary one, which does wait for it: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=context,mechanism=pointer]" classname="595" time="0.003">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=process,mechanism=ipc]" classname="595" time="0.003">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=context,mechanism=vmm]" classname="595" time="0.005">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=process,mechanism=vmm]" classname="595" time="0.005">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=context,mechanism=vmm-host]" classname="595" time="0.006">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=process,mechanism=vmm-host]" classname="595" time="0.007">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=process,mechanism=pool]" classname="595" time="0.006">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/exporter-exits[boundary=process,mechanism=ipc]" classname="595" time="1.439">
            <system-out>An import stays usable after the exporter exits: works</system-out>
        </testcase>
        <testcase name="grid/exporter-exits[boundary=process,mechanism=vmm]" classname="595" time="1.437">
            <system-out>An import stays usable after the exporter exits: works</system-out>
        </testcase>
        <testcase name="grid/exporter-exits[boundary=process,mechanism=vmm-host]" classname="595" time="1.261">
            <system-out>An import stays usable after the exporter exits: works</system-out>
        </testcase>
        <testcase name="grid/exporter-exits[boundary=process,mechanism=pool]" classname="595" time="1.256">
            <system-out>An import stays usable after the exporter exits: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=thread,mechanism=pointer]" classname="595" time="0.002">
            <system-out>A raw pointer is refused once its owner has freed the memory: refused, 1</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=process,mechanism=ipc]" classname="595" time="1.144">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=thread,mechanism=vmm]" classname="595" time="0.005">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=process,mechanism=vmm]" classname="595" time="0.005">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=thread,mechanism=vmm-host]" classname="595" time="0.006">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=process,mechanism=vmm-host]" classname="595" time="0.007">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=process,mechanism=pool]" classname="595" time="0.862">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-killed[boundary=process,mechanism=ipc]" classname="595" time="0.882">
            <system-out>An import stays usable after the exporter is killed: works</system-out>
        </testcase>
        <testcase name="grid/exporter-killed[boundary=process,mechanism=vmm]" classname="595" time="0.852">
            <system-out>An import stays usable after the exporter is killed: works</system-out>
        </testcase>
        <testcase name="grid/exporter-killed[boundary=process,mechanism=vmm-host]" classname="595" time="0.879">
            <system-out>An import stays usable after the exporter is killed: works</system-out>
        </testcase>
        <testcase name="grid/exporter-killed[boundary=process,mechanism=pool]" classname="595" time="0.897">
            <system-out>An import stays usable after the exporter is killed: works</system-out>
        </testcase>
        <testcase name="grid/fork-server[boundary=fork,mechanism=ipc]" classname="595" time="0.810">
            <system-out>A worker forked from a server that never initialised CUDA can import: works</system-out>
        </testcase>
        <testcase name="grid/fork-server[boundary=fork,mechanism=vmm]" classname="595" time="0.811">
            <system-out>A worker forked from a server that never initialised CUDA can import: works</system-out>
        </testcase>
        <testcase name="grid/fork-server[boundary=fork,mechanism=pool]" classname="595" time="0.868">
            <system-out>A worker forked from a server that never initialised CUDA can import: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=process,mechanism=ipc]" classname="595" time="0.002">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=container,mechanism=ipc]" classname="595" time="0.002">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=process,mechanism=vmm]" classname="595" time="0.004">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=container,mechanism=vmm]" classname="595" time="0.004">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=process,mechanism=vmm-host]" classname="595" time="0.006">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=container,mechanism=vmm-host]" classname="595" time="0.007">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=process,mechanism=pool]" classname="595" time="0.005">
            <system-out>A pool pointer that was imported twice survives the first free only from driver 595: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=container,mechanism=pool]" classname="595" time="0.017">
            <system-out>A pool pointer that was imported twice survives the first free only from driver 595: works</system-out>
        </testcase>
        <testcase name="grid/importer-killed[boundary=process,mechanism=ipc]" classname="595" time="0.893">
            <system-out>The exporter keeps its memory, and can free it, after an importer is killed: works</system-out>
        </testcase>
        <testcase name="grid/importer-killed[boundary=process,mechanism=vmm]" classname="595" time="0.922">
            <system-out>The exporter keeps its memory, and can free it, after an importer is killed: works</system-out>
        </testcase>
        <testcase name="grid/importer-killed[boundary=process,mechanism=vmm-host]" classname="595" time="0.878">
            <system-out>The exporter keeps its memory, and can free it, after an importer is killed: works</system-out>
        </testcase>
        <testcase name="grid/importer-killed[boundary=process,mechanism=pool]" classname="595" time="0.835">
            <system-out>The exporter keeps its memory, and can free it, after an importer is killed: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=context,mechanism=pointer]" classname="595" time="0.004">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=process,mechanism=ipc]" classname="595" time="0.004">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=context,mechanism=vmm]" classname="595" time="0.007">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=process,mechanism=vmm]" classname="595" time="0.005">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=context,mechanism=vmm-host]" classname="595" time="0.008">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=process,mechanism=vmm-host]" classname="595" time="0.007">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=process,mechanism=pool]" classname="595" time="0.006">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/memory-returned[boundary=process,mechanism=ipc]" classname="595" time="0.004">
            <system-out>Shared memory goes back to the device at the last close, and no sooner: works</system-out>
        </testcase>
        <testcase name="grid/memory-returned[boundary=process,mechanism=vmm]" classname="595" time="0.007">
            <system-out>Shared memory goes back to the device at the last close, and no sooner: works</system-out>
        </testcase>
        <testcase name="grid/memory-returned[boundary=process,mechanism=pool]" classname="595" time="0.023">
            <system-out>Shared memory goes back to the device at the last close, and no sooner: works</system-out>
        </testcase>
        <testcase name="grid/re-export[boundary=process,mechanism=ipc]" classname="595" time="0.003">
            <system-out>An importer cannot export what it imported: refused, 1</system-out>
        </testcase>
        <testcase name="grid/re-export[boundary=process,mechanism=vmm]" classname="595" time="0.004">
            <system-out>An importer cannot export what it imported: refused, 1</system-out>
        </testcase>
        <testcase name="grid/re-export[boundary=process,mechanism=vmm-host]" classname="595" time="0.006">
            <system-out>An importer cannot export what it imported: refused, 1</system-out>
        </testcase>
        <testcase name="grid/re-export[boundary=process,mechanism=pool]" classname="595" time="0.005">
            <system-out>An importer cannot export what it imported: refused, 1</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=process,mechanism=ipc]" classname="595" time="0.003">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=container,mechanism=ipc]" classname="595" time="0.003">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=process,mechanism=vmm]" classname="595" time="0.005">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=container,mechanism=vmm]" classname="595" time="0.005">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=process,mechanism=vmm-host]" classname="595" time="0.007">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=container,mechanism=vmm-host]" classname="595" time="0.008">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=process,mechanism=pool]" classname="595" time="0.006">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=container,mechanism=pool]" classname="595" time="0.006">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=pointer]" classname="595" time="0.005">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=pointer]" classname="595" time="0.006">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=pointer]" classname="595" time="0.002">
            <system-out>A raw pointer is refused in another process: refused, 1</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=pointer]" classname="595" time="0.983">
            <system-out>A child that was forked after CUDA was used can import nothing: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=pointer]" classname="595" time="0.001">
            <system-out>A raw pointer is refused in another process: refused, 1</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=ipc]" classname="595" time="0.002">
            <system-out>An IPC handle does not open in the process that exported it: refused, 201</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=ipc]" classname="595" time="0.001">
            <system-out>An IPC handle does not open in the process that exported it: refused, 201</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=ipc]" classname="595" time="0.005">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=ipc]" classname="595" time="0.801">
            <system-out>A child that was forked after CUDA was used can import nothing: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=ipc]" classname="595" time="0.005">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=vmm]" classname="595" time="0.008">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=vmm]" classname="595" time="0.006">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=vmm]" classname="595" time="0.006">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=vmm]" classname="595" time="0.821">
            <system-out>A child that was forked after CUDA was used can import nothing: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=vmm]" classname="595" time="0.006">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=vmm-host]" classname="595" time="0.010">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=vmm-host]" classname="595" time="0.008">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=vmm-host]" classname="595" time="0.009">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=vmm-host]" classname="595" time="0.822">
            <system-out>A child that was forked after CUDA was used can import nothing: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=vmm-host]" classname="595" time="0.007">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=pool]" classname="595" time="0.006">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=pool]" classname="595" time="0.008">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=pool]" classname="595" time="0.007">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=pool]" classname="595" time="0.857">
            <system-out>A child that was forked after CUDA was used can import nothing: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=pool]" classname="595" time="0.006">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=thread,mechanism=pointer]" classname="595" time="0.002">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=process,mechanism=ipc]" classname="595" time="0.003">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=thread,mechanism=vmm]" classname="595" time="0.005">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=process,mechanism=vmm]" classname="595" time="0.005">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=thread,mechanism=vmm-host]" classname="595" time="0.007">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=process,mechanism=vmm-host]" classname="595" time="0.007">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=process,mechanism=pool]" classname="595" time="0.601">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="host/cpu-as-device" classname="595" time="0.684">
            <system-out>CU_DEVICE_CPU is refused as a device id, and the host cannot be granted access to device memory: crashes</system-out>
        </testcase>
        <testcase name="host/hybrid-bandwidth" classname="595" time="0.553">
            <system-out>Memsets, copies and kernels write all of a 2 GiB range that is half device and half host memory: works</system-out>
        </testcase>
        <testcase name="host/hybrid-range" classname="595" time="0.003">
            <system-out>One range can join device and host memory, and the CPU can be granted only the host half: works</system-out>
        </testcase>
        <testcase name="host/hybrid-span" classname="595" time="0.016">
            <system-out>From driver 550.54.14, one memset or copy can span the device half and the host half: works</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemCreate,location=HOST]" classname="595" time="0.005">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: refused, 1</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemCreate,location=HOST_NUMA]" classname="595" time="0.006">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: works</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemCreate,location=HOST_NUMA_CURRENT]" classname="595" time="0.000">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: refused, 1</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemPoolCreate,location=HOST]" classname="595" time="0.001">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: refused, 1</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemPoolCreate,location=HOST_NUMA]" classname="595" time="0.001">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: works</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemPoolCreate,location=HOST_NUMA_CURRENT]" classname="595" time="0.000">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: refused, 1</system-out>
        </testcase>
        <testcase name="host/numa-shared" classname="595" time="0.041">
            <system-out>Another process can import host VMM memory and use it from its CPU: works</system-out>
        </testcase>
        <testcase name="host/numa-without-host-access" classname="595" time="0.708">
            <system-out>A CPU load from host VMM memory crashes if only the GPU was granted access: crashes, SIGSEGV</system-out>
        </testcase>
        <testcase name="host/since-12-2" classname="595" time="0.002">
            <system-out>From CUDA 12.2 VMM can allocate host memory, with the same 2 MiB granularity as device memory: works</system-out>
        </testcase>
        <testcase name="init/before-init" classname="595" time="0.118">
            <system-out>Nothing but the version query works before cuInit: refused, 101</system-out>
        </testcase>
        <testcase name="init/no-context" classname="595" time="0.330">
            <system-out>VMM and pools work with no context, while cuMemAlloc, streams and events need one: works</system-out>
        </testcase>
        <testcase name="init/no-visible-device" classname="595" time="0.322">
            <system-out>With CUDA_VISIBLE_DEVICES empty, cuInit fails and the driver stays uninitialised: refused, 100</system-out>
        </testcase>
        <testcase name="ipc/close-own-pointer" classname="595" time="0.936">
            <system-out>The exporter cannot close its own pointer, and trying does no harm: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=device]" classname="595" time="0.006">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: works</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=pitch]" classname="595" time="0.035">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: works</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=managed]" classname="595" time="0.001">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=pinned]" classname="595" time="0.047">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=registered]" classname="595" time="0.030">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=async]" classname="595" time="0.007">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=vmm]" classname="595" time="0.003">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/exporter-exits-before-open" classname="595" time="0.925">
            <system-out>A handle cannot be opened after its exporter has exited: refused, 400</system-out>
        </testcase>
        <testcase name="ipc/exporter-killed-while-open" classname="595" time="1.170">
            <system-out>A killed exporter&apos;s memory stays usable, but its handle opens for no one new: works</system-out>
        </testcase>
        <testcase name="ipc/freed-before-open" classname="595" time="1.195">
            <system-out>A stale handle fails to open, until the address is exported again and it opens the new data: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/freed-while-open" classname="595" time="1.343">
            <system-out>An import that was left open keeps the old data, and does not block the exporter&apos;s next buffer: works</system-out>
        </testcase>
        <testcase name="ipc/handle-kinds-mixed" classname="595" time="0.050">
            <system-out>A memory handle does not open as an event, nor an event handle as memory: refused, 205</system-out>
        </testcase>
        <testcase name="ipc/handles-are-stable" classname="595" time="0.034">
            <system-out>One allocation always exports the same bytes, and another allocation exports different ones: works</system-out>
        </testcase>
        <testcase name="ipc/importer-faults" classname="595" time="1.981">
            <system-out>An importer&apos;s kernel fault spares the exporter, and a reset does not cure the importer: as expected</system-out>
        </testcase>
        <testcase name="ipc/importer-misuse" classname="595" time="0.081">
            <system-out>An importer can neither export nor free the memory, and trying does no harm: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/interior-pointer" classname="595" time="0.043">
            <system-out>Exporting an interior pointer shares the whole allocation, and the importer gets its base: works</system-out>
        </testcase>
        <testcase name="ipc/null-arguments" classname="595" time="0.057">
            <system-out>Memory and event exports and opens refuse null arguments: as expected</system-out>
        </testcase>
        <testcase name="ipc/open-flags-and-no-context" classname="595" time="0.003">
            <system-out>Opening a handle needs a current context and exactly the lazy peer access flag: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/open-in-second-context" classname="595" time="1.798">
            <system-out>Only one context in a process can open a handle, though others can copy from the import: refused, 400</system-out>
        </testcase>
        <testcase name="ipc/open-twice" classname="595" time="0.004">
            <system-out>Opening a handle twice gives one address, which lasts until the second close: works</system-out>
        </testcase>
        <testcase name="ipc/open-twice-v1-symbol" classname="595" time="1.086">
            <system-out>The original cuIpcOpenMemHandle symbol refuses a second open: refused, 208</system-out>
        </testcase>
        <testcase name="ipc/pointer-past-end" classname="595" time="1.136">
            <system-out>A pointer beyond the allocation cannot be exported: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/round-trip" classname="595" time="0.003">
            <system-out>A kernel in a second process updates memory through an IPC handle: works</system-out>
        </testcase>
        <testcase name="ipc/same-process" classname="595" time="0.002">
            <system-out>A process cannot open its own handle, in any context: refused, 201</system-out>
        </testcase>
        <testcase name="ipc/sizes[size=4]" classname="595" time="0.005">
            <system-out>An import has exactly the size that was allocated: works</system-out>
        </testcase>
        <testcase name="ipc/sizes[size=40000]" classname="595" time="0.004">
            <system-out>An import has exactly the size that was allocated: works</system-out>
        </testcase>
        <testcase name="ipc/sizes[size=3145728]" classname="595" time="0.005">
            <system-out>An import has exactly the size that was allocated: works</system-out>
        </testcase>
        <testcase name="ipc/small-allocations" classname="595" time="1.229">
            <system-out>Exporting a small allocation exposes its neighbours to the importer&apos;s kernels: hazard</system-out>
        </testcase>
        <testcase name="ipc/zeroed-handle" classname="595" time="0.001">
            <system-out>An all-zero handle and a null pointer are refused: refused, 1</system-out>
        </testcase>
        <testcase name="isolation/both-are-pid-1" classname="595" time="0.026">
            <system-out>Legacy handles do not open between containers whose processes have the same id, but descriptors do: refused, 201</system-out>
        </testcase>
        <testcase name="isolation/container-exports[mechanism=ipc]" classname="595" time="0.004">
            <system-out>A container can export memory to a process outside it: works</system-out>
        </testcase>
        <testcase name="isolation/container-exports[mechanism=vmm]" classname="595" time="0.005">
            <system-out>A container can export memory to a process outside it: works</system-out>
        </testcase>
        <testcase name="isolation/container-exports[mechanism=vmm-host]" classname="595" time="0.596">
            <system-out>A container can export memory to a process outside it: works</system-out>
        </testcase>
        <testcase name="isolation/container-exports[mechanism=pool]" classname="595" time="0.024">
            <system-out>A container can export memory to a process outside it: works</system-out>
        </testcase>
        <testcase name="isolation/ipc-namespace" classname="595" time="0.711">
            <system-out>Everything can be shared into another IPC namespace: works</system-out>
        </testcase>
        <testcase name="isolation/net-namespace" classname="595" time="0.752">
            <system-out>Everything can be shared into another network namespace: works</system-out>
        </testcase>
        <testcase name="isolation/numa-calls-forbidden" classname="595" time="1.007">
            <system-out>Host NUMA memory can be allocated though seccomp blocks the NUMA system calls: works</system-out>
        </testcase>
        <testcase name="isolation/other-user" classname="595" time="1.243">
            <system-out>Another user can import memory, but not events: refused, 205</system-out>
        </testcase>
        <testcase name="isolation/pid-namespace" classname="595" time="0.693">
            <system-out>Everything can be shared into another PID namespace, if the two process ids differ: works</system-out>
        </testcase>
        <testcase name="isolation/pidfd-across-pid-namespaces" classname="595" time="0.693">
            <system-out>pidfd_getfd cannot take a descriptor from outside the PID namespace: refused, ESRCH</system-out>
        </testcase>
        <testcase name="isolation/pidfd-forbidden" classname="595" time="0.981">
            <system-out>Where seccomp blocks pidfd_getfd, a descriptor cannot be taken, but can still be sent: refused, EPERM</system-out>
        </testcase>
        <testcase name="isolation/private-dev-shm" classname="595" time="0.760">
            <system-out>A private /dev/shm stops events from being shared, but not memory: refused, 205</system-out>
        </testcase>
        <testcase name="isolation/rootless-container" classname="595" time="0.465">
            <system-out>A container with its own PIDs, IPC, network and /dev/shm can import memory, but not events: refused, 205</system-out>
        </testcase>
        <testcase name="lifetime/dead-exporter" classname="595" time="0.143">
            <system-out>A killed exporter&apos;s memory stays allocated until the importer closes it: hazard</system-out>
        </testcase>
        <testcase name="lifetime/free-memory" classname="595" time="0.004">
            <system-out>An open descriptor holds an allocation&apos;s memory after its handle is released: hazard</system-out>
        </testcase>
        <testcase name="lifetime/mapping-holds-memory" classname="595" time="0.006">
            <system-out>A forgotten mapping holds the memory after every handle and descriptor is gone: hazard</system-out>
        </testcase>
        <testcase name="managed/across-threads[boundary=thread]" classname="595" time="0.003">
            <system-out>One thread&apos;s CPU and another&apos;s kernel take turns on managed memory, even from another context: works</system-out>
        </testcase>
        <testcase name="managed/across-threads[boundary=context]" classname="595" time="0.002">
            <system-out>One thread&apos;s CPU and another&apos;s kernel take turns on managed memory, even from another context: works</system-out>
        </testcase>
        <testcase name="managed/attached-to-stream" classname="595" time="0.003">
            <system-out>Memory that is attached to one thread&apos;s stream keeps its data, and cannot be attached to the legacy stream: as expected</system-out>
        </testcase>
        <testcase name="managed/cpu-during-kernel" classname="595" time="0.504">
            <system-out>A thread can write managed memory while another&apos;s kernel is reading it: works</system-out>
        </testcase>
        <testcase name="managed/read-mostly-copies" classname="595" time="0.004">
            <system-out>One thread&apos;s write ends the read-only copy that another has prefetched to the GPU: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=device,boundary=thread]" classname="595" time="0.002">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=device,boundary=context]" classname="595" time="0.002">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=pitch,boundary=thread]" classname="595" time="0.002">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=pitch,boundary=context]" classname="595" time="0.002">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=managed,boundary=thread]" classname="595" time="0.002">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=managed,boundary=context]" classname="595" time="0.002">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=pinned,boundary=thread]" classname="595" time="0.004">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=pinned,boundary=context]" classname="595" time="0.003">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=registered,boundary=thread]" classname="595" time="0.003">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=registered,boundary=context]" classname="595" time="0.003">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=async,boundary=thread]" classname="595" time="0.002">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=async,boundary=context]" classname="595" time="0.002">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=vmm,boundary=thread]" classname="595" time="0.002">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=vmm,boundary=context]" classname="595" time="0.002">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/copy-across-registrations[second=registered]" classname="595" time="0.003">
            <system-out>One copy cannot cross from a registered piece of host memory into the next piece: refused, 1</system-out>
        </testcase>
        <testcase name="memory/copy-across-registrations[second=pageable]" classname="595" time="0.003">
            <system-out>One copy cannot cross from a registered piece of host memory into the next piece: refused, 1</system-out>
        </testcase>
        <testcase name="memory/free-async-any-allocator[allocator=cuMemAllocHost]" classname="595" time="0.003">
            <system-out>From driver 595, cuMemFreeAsync also frees pinned and managed memory: works</system-out>
        </testcase>
        <testcase name="memory/free-async-any-allocator[allocator=cuMemAllocManaged]" classname="595" time="0.001">
            <system-out>From driver 595, cuMemFreeAsync also frees pinned and managed memory: works</system-out>
        </testcase>
        <testcase name="memory/handle-types[mechanism=ipc]" classname="595" time="0.001">
            <system-out>A pointer&apos;s attributes say which descriptors it can be exported as: works</system-out>
        </testcase>
        <testcase name="memory/handle-types[mechanism=vmm]" classname="595" time="0.001">
            <system-out>A pointer&apos;s attributes say which descriptors it can be exported as: works</system-out>
        </testcase>
        <testcase name="memory/handle-types[mechanism=vmm-host]" classname="595" time="0.002">
            <system-out>A pointer&apos;s attributes say which descriptors it can be exported as: works</system-out>
        </testcase>
        <testcase name="memory/handle-types[mechanism=pool]" classname="595" time="0.001">
            <system-out>A pointer&apos;s attributes say which descriptors it can be exported as: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=device]" classname="595" time="0.001">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=pitch]" classname="595" time="0.001">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=managed]" classname="595" time="0.001">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=pinned]" classname="595" time="0.002">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=registered]" classname="595" time="0.002">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=async]" classname="595" time="0.001">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=vmm]" classname="595" time="0.001">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/pinned-is-mapped" classname="595" time="0.003">
            <system-out>Pinned host memory has one address for the CPU and the GPU: works</system-out>
        </testcase>
        <testcase name="memory/range-of-import[mechanism=ipc]" classname="595" time="0.002">
            <system-out>An address inside an import leads back to its base and size: works</system-out>
        </testcase>
        <testcase name="memory/range-of-import[mechanism=vmm]" classname="595" time="0.005">
            <system-out>An address inside an import leads back to its base and size: works</system-out>
        </testcase>
        <testcase name="memory/range-of-import[mechanism=pool]" classname="595" time="0.005">
            <system-out>An address inside an import leads back to its base and size: works</system-out>
        </testcase>
        <testcase name="memory/range-without-gpu-access" classname="595" time="0.111">
            <system-out>From driver 590, cuMemGetAddressRange knows host memory that only the CPU can reach: works</system-out>
        </testcase>
        <testcase name="memory/register-twice" classname="595" time="0.008">
            <system-out>Host memory can be registered once in a process, whichever thread asks: refused, 712</system-out>
        </testcase>
        <testcase name="memory/registration-outlives-munmap" classname="595" time="0.932">
            <system-out>A registration outlives munmap, so the next mapping at that address cannot be registered: refused, 712</system-out>
        </testcase>
        <testcase name="memory/sync-memops" classname="595" time="0.011">
            <system-out>SYNC_MEMOPS can be set on cuMemAlloc memory, but not on a VMM mapping: refused, 801</system-out>
        </testcase>
        <testcase name="mixed-driver/exporter-on-installed" classname="595" time="0.633">
            <system-out>A process on the libcuda under test imports everything from one on the installed libcuda: works</system-out>
        </testcase>
        <testcase name="mixed-driver/importer-counts-references" classname="595" time="0.643">
            <system-out>The importer&apos;s libcuda, not the exporter&apos;s, decides whether pool imports are counted: works</system-out>
        </testcase>
        <testcase name="mixed-driver/importer-on-installed" classname="595" time="0.158">
            <system-out>A process on the installed libcuda imports everything from one on the libcuda under test: works</system-out>
        </testcase>
        <testcase name="multi-gpu/counter[kernel=atomic_add]" classname="595" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>Blocks on two GPUs keep a shared counter exact with atomics or a lock, but not with plain increments: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/counter[kernel=locked_add]" classname="595" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>Blocks on two GPUs keep a shared counter exact with atomics or a lock, but not with plain increments: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/counter[kernel=racy_add]" classname="595" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>Blocks on two GPUs keep a shared counter exact with atomics or a lock, but not with plain increments: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/event-orders-work" classname="595" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>Across two GPUs too, a shared event orders work only if the record is issued before the wait: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/hidden-device[mechanism=ipc]" classname="595" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>Memory cannot be imported by a process that cannot see its GPU: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/hidden-device[mechanism=vmm]" classname="595" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>Memory cannot be imported by a process that cannot see its GPU: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/ipc-importers" classname="595" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>Importers on two GPUs share one legacy handle, which enables peer access by itself: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/nccl-peer-to-peer[mechanism=ipc]" classname="595" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>NCCL&apos;s ranks on two GPUs can write into each other&apos;s buffers: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/nccl-peer-to-peer[mechanism=vmm]" classname="595" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>NCCL&apos;s ranks on two GPUs can write into each other&apos;s buffers: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/peer-access" classname="595" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>Peer access is enabled once, in one direction, and lets a kernel use another GPU&apos;s memory: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/pool-access" classname="595" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>An importer grants and revokes a pool&apos;s peer access itself, and inherits none: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/vllm-all-reduce[mechanism=ipc]" classname="595" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>vLLM&apos;s ranks on two GPUs can read each other&apos;s buffers from inside a graph: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/vllm-all-reduce[mechanism=vmm]" classname="595" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>vLLM&apos;s ranks on two GPUs can read each other&apos;s buffers from inside a graph: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/vmm-access" classname="595" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>An import is reachable only from the GPUs that were granted access: not tested</system-out>
        </testcase>
        <testcase name="multicast/nccl-nvls" classname="595" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>NCCL&apos;s ranks on two GPUs can bind their memory to one multicast object, and map it: not tested</system-out>
        </testcase>
        <testcase name="multicast/needs-the-attribute" classname="595" time="0.001">
            <system-out>Where MULTICAST_SUPPORTED is 0, even the granularity query is refused: refused, 801</system-out>
        </testcase>
        <testcase name="opengl/buffer" classname="595" time="1.516">
            <system-out>CUDA maps an OpenGL buffer, and each sees what the other wrote: works</system-out>
        </testcase>
        <testcase name="opengl/deleted-buffer" classname="595" time="1.298">
            <system-out>A buffer that OpenGL has deleted cannot be registered: refused, 400</system-out>
        </testcase>
        <testcase name="opengl/mapping-rules" classname="595" time="1.190">
            <system-out>A resource has a pointer only while it is mapped, and is mapped only once: works</system-out>
        </testcase>
        <testcase name="opengl/needs-its-context[boundary=thread]" classname="595" time="1.482">
            <system-out>A buffer cannot be registered from a thread or process in which its OpenGL context is not current: refused, 219</system-out>
        </testcase>
        <testcase name="opengl/needs-its-context[boundary=process]" classname="595" time="1.391">
            <system-out>A buffer cannot be registered from a thread or process in which its OpenGL context is not current: refused, 219</system-out>
        </testcase>
        <testcase name="opengl/no-ipc-handle" classname="595" time="1.474">
            <system-out>A mapped OpenGL buffer cannot be passed on as an IPC handle: refused, 1</system-out>
        </testcase>
        <testcase name="opengl/pointer-in-other-thread" classname="595" time="1.413">
            <system-out>A thread with no OpenGL context can use a buffer that another has mapped: works</system-out>
        </testcase>
        <testcase name="opengl/texture" classname="595" time="1.273">
            <system-out>CUDA reads and writes an OpenGL texture as an array: works</system-out>
        </testcase>
        <testcase name="opengl/through-vulkan" classname="595" time="4.137">
            <system-out>OpenGL in one process and CUDA in another meet in memory that Vulkan made: works</system-out>
        </testcase>
        <testcase name="opengl/vmm-to-opengl[boundary=thread]" classname="595" time="1.983">
            <system-out>OpenGL imports a VMM allocation, and each sees what the other writes: works</system-out>
        </testcase>
        <testcase name="opengl/vmm-to-opengl[boundary=process]" classname="595" time="1.135">
            <system-out>OpenGL imports a VMM allocation, and each sees what the other writes: works</system-out>
        </testcase>
        <testcase name="pool/current-pool" classname="595" time="1.092">
            <system-out>cuMemAllocAsync gives shareable memory once a shareable pool is the device&apos;s current pool: works</system-out>
        </testcase>
        <testcase name="pool/describes-itself" classname="595" time="0.021">
            <system-out>From CUDA 13.2, an importer can ask a pool where its memory is: works</system-out>
        </testcase>
        <testcase name="pool/destroy-before-free-crashes" classname="595" time="16.303">
            <system-out>Destroying a pool before its memory is freed crashes a later pool, in most processes: crashes, SIGFPE; a crash or a hang in 8 of 8 trials</system-out>
        </testcase>
        <testcase name="pool/destroy-import-in-use" classname="595" time="0.115">
            <system-out>An imported pool cannot be destroyed while a pointer from it is imported: refused, 1</system-out>
        </testcase>
        <testcase name="pool/export-pool-first" classname="595" time="0.011">
            <system-out>A pointer can be exported only after its pool, and neither passes for another kind of handle: works</system-out>
        </testcase>
        <testcase name="pool/exporter-killed" classname="595" time="1.246">
            <system-out>A pointer can be imported after the pool&apos;s exporter is killed: works</system-out>
        </testcase>
        <testcase name="pool/free-in-stream-order" classname="595" time="0.035">
            <system-out>An importer can free on a stream, and an event orders the exporter&apos;s free after it: works</system-out>
        </testcase>
        <testcase name="pool/freed-before-import" classname="595" time="1.298">
            <system-out>A pointer still imports, with its data, after the exporter frees it and trims the pool: works</system-out>
        </testcase>
        <testcase name="pool/grant-before-import[grant=before]" classname="595" time="1.424">
            <system-out>Granting the GPU access to an imported host pool before importing a pointer breaks the process&apos;s next pool: refused, 2</system-out>
        </testcase>
        <testcase name="pool/grant-before-import[grant=after]" classname="595" time="1.346">
            <system-out>Granting the GPU access to an imported host pool after importing a pointer leaves the next pool unharmed: works</system-out>
        </testcase>
        <testcase name="pool/host-access-is-not-inherited" classname="595" time="0.002">
            <system-out>An importer does not inherit the GPU access that the exporter granted on a host pool: as expected</system-out>
        </testcase>
        <testcase name="pool/host-numa" classname="595" time="0.020">
            <system-out>An import from a host pool is readable by the CPU, but a later grant does not open it to copies: as expected</system-out>
        </testcase>
        <testcase name="pool/import-pool-twice" classname="595" time="0.014">
            <system-out>Importing one pool twice gives the same pool: works</system-out>
        </testcase>
        <testcase name="pool/import-twice" classname="595" time="0.006">
            <system-out>From driver 595, a pool pointer that was imported twice needs two frees: works</system-out>
        </testcase>
        <testcase name="pool/import-twice-host" classname="595" time="0.016">
            <system-out>From driver 595, a host pool&apos;s pointer can be imported twice: works</system-out>
        </testcase>
        <testcase name="pool/importer-limits" classname="595" time="1.260">
            <system-out>An imported pool cannot allocate, become the device&apos;s pool or be exported: refused, 1</system-out>
        </testcase>
        <testcase name="pool/managed-is-synchronous" classname="595" time="0.003">
            <system-out>A managed pool&apos;s memory starts with SYNC_MEMOPS set, as other managed memory does: works</system-out>
        </testcase>
        <testcase name="pool/not-shareable" classname="595" time="0.002">
            <system-out>The default pool, and a pool made with no handle type, cannot be shared: refused, 1</system-out>
        </testcase>
        <testcase name="pool/null-arguments" classname="595" time="0.007">
            <system-out>Pool export and import refuse null arguments and a wrong handle type: as expected</system-out>
        </testcase>
        <testcase name="pool/round-trip" classname="595" time="0.007">
            <system-out>A second process imports a pool, then a pointer, and its kernel updates the memory: works</system-out>
        </testcase>
        <testcase name="pool/several-pools" classname="595" time="0.007">
            <system-out>Buffers from several pools can be imported side by side: works</system-out>
        </testcase>
        <testcase name="pool/usage-and-trim" classname="595" time="0.002">
            <system-out>A pool counts what is in use, and keeps freed memory up to its threshold until it is trimmed: works</system-out>
        </testcase>
        <testcase name="pool/wrong-pool" classname="595" time="0.005">
            <system-out>Export data is refused if it is all zeros or meets another pool: refused, 1</system-out>
        </testcase>
        <testcase name="process/copy-through-host[boundary=context]" classname="595" time="0.003">
            <system-out>A copy through host memory carries data to any other context or process: works</system-out>
        </testcase>
        <testcase name="process/copy-through-host[boundary=process]" classname="595" time="0.002">
            <system-out>A copy through host memory carries data to any other context or process: works</system-out>
        </testcase>
        <testcase name="process/copy-through-host[boundary=container]" classname="595" time="0.002">
            <system-out>A copy through host memory carries data to any other context or process: works</system-out>
        </testcase>
        <testcase name="process/raw-pointer" classname="595" time="0.001">
            <system-out>Another process cannot use a device pointer: refused, 1</system-out>
        </testcase>
        <testcase name="process/raw-pointer-aliases-own" classname="595" time="1.644">
            <system-out>Two processes that allocate alike get different addresses: refused, 1</system-out>
        </testcase>
        <testcase name="process/raw-pointer-in-kernel" classname="595" time="1.435">
            <system-out>A kernel that uses another process&apos;s pointer faults, and harms only its own process: refused, 700</system-out>
        </testcase>
        <testcase name="race/import-against-last-release[mechanism=vmm]" classname="595" time="0.005">
            <system-out>An import that races the exporter&apos;s last release gets the data, because the descriptor holds it: works</system-out>
        </testcase>
        <testcase name="race/import-against-last-release[mechanism=vmm-host]" classname="595" time="0.007">
            <system-out>An import that races the exporter&apos;s last release gets the data, because the descriptor holds it: works</system-out>
        </testcase>
        <testcase name="race/processes-import-at-once[mechanism=ipc]" classname="595" time="0.011">
            <system-out>Two processes can import and close one export at once, over and over: works</system-out>
        </testcase>
        <testcase name="race/processes-import-at-once[mechanism=vmm]" classname="595" time="0.321">
            <system-out>Two processes can import and close one export at once, over and over: works</system-out>
        </testcase>
        <testcase name="race/processes-import-at-once[mechanism=vmm-host]" classname="595" time="0.221">
            <system-out>Two processes can import and close one export at once, over and over: works</system-out>
        </testcase>
        <testcase name="race/processes-import-at-once[mechanism=pool]" classname="595" time="0.052">
            <system-out>Two processes can import and close one export at once, over and over: works</system-out>
        </testcase>
        <testcase name="race/threads-import-at-once[mechanism=ipc]" classname="595" time="0.008">
            <system-out>Several threads can import, read and close one export at once: works</system-out>
        </testcase>
        <testcase name="race/threads-import-at-once[mechanism=vmm]" classname="595" time="0.023">
            <system-out>Several threads can import, read and close one export at once: works</system-out>
        </testcase>
        <testcase name="race/threads-import-at-once[mechanism=vmm-host]" classname="595" time="0.028">
            <system-out>Several threads can import, read and close one export at once: works</system-out>
        </testcase>
        <testcase name="runtime/context-moves-between-threads[runtime=11]" classname="595" time="1.994">
            <system-out>A context that the runtime has used can move to another thread, with its memory and streams: works</system-out>
        </testcase>
        <testcase name="runtime/context-moves-between-threads[runtime=12]" classname="595" time="2.194">
            <system-out>A context that the runtime has used can move to another thread, with its memory and streams: works</system-out>
        </testcase>
        <testcase name="runtime/context-moves-between-threads[runtime=13]" classname="595" time="2.229">
            <system-out>A context that the runtime has used can move to another thread, with its memory and streams: works</system-out>
        </testcase>
        <testcase name="runtime/default-pool-is-private[runtime=11]" classname="595" time="0.694">
            <system-out>The pool behind cudaMallocAsync cannot be exported: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/default-pool-is-private[runtime=12]" classname="595" time="0.448">
            <system-out>The pool behind cudaMallocAsync cannot be exported: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/default-pool-is-private[runtime=13]" classname="595" time="0.421">
            <system-out>The pool behind cudaMallocAsync cannot be exported: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/device-flags-while-active[runtime=11]" classname="595" time="1.105">
            <system-out>cudaSetDeviceFlags works on a context in use, and the driver sees the flags: works</system-out>
        </testcase>
        <testcase name="runtime/device-flags-while-active[runtime=12]" classname="595" time="1.189">
            <system-out>cudaSetDeviceFlags works on a context in use, and the driver sees the flags: works</system-out>
        </testcase>
        <testcase name="runtime/device-flags-while-active[runtime=13]" classname="595" time="1.094">
            <system-out>cudaSetDeviceFlags works on a context in use, and the driver sees the flags: works</system-out>
        </testcase>
        <testcase name="runtime/driver-call-in-new-thread[runtime=11]" classname="595" time="1.151">
            <system-out>A new thread has no context for driver calls until it makes a runtime call: refused, 201</system-out>
        </testcase>
        <testcase name="runtime/driver-call-in-new-thread[runtime=12]" classname="595" time="0.956">
            <system-out>A new thread has no context for driver calls until it makes a runtime call: refused, 201</system-out>
        </testcase>
        <testcase name="runtime/driver-call-in-new-thread[runtime=13]" classname="595" time="0.917">
            <system-out>A new thread has no context for driver calls until it makes a runtime call: refused, 201</system-out>
        </testcase>
        <testcase name="runtime/event-flags[runtime=11]" classname="595" time="1.035">
            <system-out>Only an event that is interprocess and keeps no time can be exported: refused, 400</system-out>
        </testcase>
        <testcase name="runtime/event-flags[runtime=12]" classname="595" time="1.075">
            <system-out>Only an event that is interprocess and keeps no time can be exported: refused, 400</system-out>
        </testcase>
        <testcase name="runtime/event-flags[runtime=13]" classname="595" time="1.180">
            <system-out>Only an event that is interprocess and keeps no time can be exported: refused, 400</system-out>
        </testcase>
        <testcase name="runtime/event-orders-work[runtime=11]" classname="595" time="4.426">
            <system-out>An interprocess event makes one program&apos;s stream wait for another&apos;s: works</system-out>
        </testcase>
        <testcase name="runtime/event-orders-work[runtime=12]" classname="595" time="4.281">
            <system-out>An interprocess event makes one program&apos;s stream wait for another&apos;s: works</system-out>
        </testcase>
        <testcase name="runtime/event-orders-work[runtime=13]" classname="595" time="4.430">
            <system-out>An interprocess event makes one program&apos;s stream wait for another&apos;s: works</system-out>
        </testcase>
        <testcase name="runtime/follows-current-context[runtime=11]" classname="595" time="1.299">
            <system-out>The runtime works in whatever context is current, and makes no primary one: works</system-out>
        </testcase>
        <testcase name="runtime/follows-current-context[runtime=12]" classname="595" time="1.378">
            <system-out>The runtime works in whatever context is current, and makes no primary one: works</system-out>
        </testcase>
        <testcase name="runtime/follows-current-context[runtime=13]" classname="595" time="1.254">
            <system-out>The runtime works in whatever context is current, and makes no primary one: works</system-out>
        </testcase>
        <testcase name="runtime/fork-after-first-call[runtime=11]" classname="595" time="1.140">
            <system-out>A child forked after the first runtime call gets &quot;initialization error&quot;: refused, 3</system-out>
        </testcase>
        <testcase name="runtime/fork-after-first-call[runtime=12]" classname="595" time="1.038">
            <system-out>A child forked after the first runtime call gets &quot;initialization error&quot;: refused, 3</system-out>
        </testcase>
        <testcase name="runtime/fork-after-first-call[runtime=13]" classname="595" time="1.236">
            <system-out>A child forked after the first runtime call gets &quot;initialization error&quot;: refused, 3</system-out>
        </testcase>
        <testcase name="runtime/fork-after-version-query[runtime=11]" classname="595" time="0.425">
            <system-out>Asking for the runtime&apos;s version spoils a later fork only before CUDA 12: refused, 3</system-out>
        </testcase>
        <testcase name="runtime/fork-after-version-query[runtime=12]" classname="595" time="1.806">
            <system-out>Asking for the runtime&apos;s version spoils a later fork only before CUDA 12: works</system-out>
        </testcase>
        <testcase name="runtime/fork-after-version-query[runtime=13]" classname="595" time="1.960">
            <system-out>Asking for the runtime&apos;s version spoils a later fork only before CUDA 12: works</system-out>
        </testcase>
        <testcase name="runtime/free-waits[memory=device,runtime=11]" classname="595" time="3.231">
            <system-out>cudaFree and cudaFreeHost wait for another thread&apos;s kernel: works</system-out>
        </testcase>
        <testcase name="runtime/free-waits[memory=device,runtime=12]" classname="595" time="3.410">
            <system-out>cudaFree and cudaFreeHost wait for another thread&apos;s kernel: works</system-out>
        </testcase>
        <testcase name="runtime/free-waits[memory=device,runtime=13]" classname="595" time="3.380">
            <system-out>cudaFree and cudaFreeHost wait for another thread&apos;s kernel: works</system-out>
        </testcase>
        <testcase name="runtime/free-waits[memory=pinned,runtime=11]" classname="595" time="3.099">
            <system-out>cudaFree and cudaFreeHost wait for another thread&apos;s kernel: works</system-out>
        </testcase>
        <testcase name="runtime/free-waits[memory=pinned,runtime=12]" classname="595" time="3.050">
            <system-out>cudaFree and cudaFreeHost wait for another thread&apos;s kernel: works</system-out>
        </testcase>
        <testcase name="runtime/free-waits[memory=pinned,runtime=13]" classname="595" time="2.916">
            <system-out>cudaFree and cudaFreeHost wait for another thread&apos;s kernel: works</system-out>
        </testcase>
        <testcase name="runtime/implicit-primary-context[runtime=11]" classname="595" time="1.413">
            <system-out>The first call that needs a context makes the primary one, and makes it current: works</system-out>
        </testcase>
        <testcase name="runtime/implicit-primary-context[runtime=12]" classname="595" time="1.287">
            <system-out>The first call that needs a context makes the primary one, and makes it current: works</system-out>
        </testcase>
        <testcase name="runtime/implicit-primary-context[runtime=13]" classname="595" time="1.102">
            <system-out>The first call that needs a context makes the primary one, and makes it current: works</system-out>
        </testcase>
        <testcase name="runtime/ipc-by-allocator[allocator=cudaMallocManaged,runtime=11]" classname="595" time="0.711">
            <system-out>cudaIpcGetMemHandle refuses managed, pinned and stream-ordered memory: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/ipc-by-allocator[allocator=cudaMallocManaged,runtime=12]" classname="595" time="1.209">
            <system-out>cudaIpcGetMemHandle refuses managed, pinned and stream-ordered memory: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/ipc-by-allocator[allocator=cudaMallocManaged,runtime=13]" classname="595" time="1.083">
            <system-out>cudaIpcGetMemHandle refuses managed, pinned and stream-ordered memory: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/ipc-by-allocator[allocator=cudaMallocHost,runtime=11]" classname="595" time="1.023">
            <system-out>cudaIpcGetMemHandle refuses managed, pinned and stream-ordered memory: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/ipc-by-allocator[allocator=cudaMallocHost,runtime=12]" classname="595" time="1.028">
            <system-out>cudaIpcGetMemHandle refuses managed, pinned and stream-ordered memory: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/ipc-by-allocator[allocator=cudaMallocHost,runtime=13]" classname="595" time="0.891">
            <system-out>cudaIpcGetMemHandle refuses managed, pinned and stream-ordered memory: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/ipc-by-allocator[allocator=cudaMallocAsync,runtime=11]" classname="595" time="0.898">
            <system-out>cudaIpcGetMemHandle refuses managed, pinned and stream-ordered memory: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/ipc-by-allocator[allocator=cudaMallocAsync,runtime=12]" classname="595" time="0.907">
            <system-out>cudaIpcGetMemHandle refuses managed, pinned and stream-ordered memory: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/ipc-by-allocator[allocator=cudaMallocAsync,runtime=13]" classname="595" time="1.001">
            <system-out>cudaIpcGetMemHandle refuses managed, pinned and stream-ordered memory: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/ipc-free-an-import[runtime=11]" classname="595" time="1.835">
            <system-out>cudaFree refuses imported memory, and leaves it open: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/ipc-free-an-import[runtime=12]" classname="595" time="1.647">
            <system-out>cudaFree refuses imported memory, and leaves it open: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/ipc-free-an-import[runtime=13]" classname="595" time="1.778">
            <system-out>cudaFree refuses imported memory, and leaves it open: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/ipc-open-twice[runtime=11]" classname="595" time="1.943">
            <system-out>A handle that is opened twice gives one pointer, and takes two closes: works</system-out>
        </testcase>
        <testcase name="runtime/ipc-open-twice[runtime=12]" classname="595" time="1.832">
            <system-out>A handle that is opened twice gives one pointer, and takes two closes: works</system-out>
        </testcase>
        <testcase name="runtime/ipc-open-twice[runtime=13]" classname="595" time="1.825">
            <system-out>A handle that is opened twice gives one pointer, and takes two closes: works</system-out>
        </testcase>
        <testcase name="runtime/ipc-round-trip[runtime=11]" classname="595" time="1.960">
            <system-out>Two programs that use only the runtime share memory by an IPC handle: works</system-out>
        </testcase>
        <testcase name="runtime/ipc-round-trip[runtime=12]" classname="595" time="2.090">
            <system-out>Two programs that use only the runtime share memory by an IPC handle: works</system-out>
        </testcase>
        <testcase name="runtime/ipc-round-trip[runtime=13]" classname="595" time="1.882">
            <system-out>Two programs that use only the runtime share memory by an IPC handle: works</system-out>
        </testcase>
        <testcase name="runtime/ipc-same-process[runtime=11]" classname="595" time="1.163">
            <system-out>Opening a process&apos;s own handle gives &quot;invalid device context&quot;: refused, 201</system-out>
        </testcase>
        <testcase name="runtime/ipc-same-process[runtime=12]" classname="595" time="0.999">
            <system-out>Opening a process&apos;s own handle gives &quot;invalid device context&quot;: refused, 201</system-out>
        </testcase>
        <testcase name="runtime/ipc-same-process[runtime=13]" classname="595" time="0.983">
            <system-out>Opening a process&apos;s own handle gives &quot;invalid device context&quot;: refused, 201</system-out>
        </testcase>
        <testcase name="runtime/ipc-with-driver-api[runtime=11]" classname="595" time="0.960">
            <system-out>The runtime&apos;s IPC handles and the driver&apos;s are the same thing: works</system-out>
        </testcase>
        <testcase name="runtime/ipc-with-driver-api[runtime=12]" classname="595" time="1.010">
            <system-out>The runtime&apos;s IPC handles and the driver&apos;s are the same thing: works</system-out>
        </testcase>
        <testcase name="runtime/ipc-with-driver-api[runtime=13]" classname="595" time="0.939">
            <system-out>The runtime&apos;s IPC handles and the driver&apos;s are the same thing: works</system-out>
        </testcase>
        <testcase name="runtime/last-error-ignores-driver[runtime=11]" classname="595" time="0.970">
            <system-out>A driver call that fails leaves no last error: works</system-out>
        </testcase>
        <testcase name="runtime/last-error-ignores-driver[runtime=12]" classname="595" time="0.920">
            <system-out>A driver call that fails leaves no last error: works</system-out>
        </testcase>
        <testcase name="runtime/last-error-ignores-driver[runtime=13]" classname="595" time="0.929">
            <system-out>A driver call that fails leaves no last error: works</system-out>
        </testcase>
        <testcase name="runtime/last-error-is-per-thread[runtime=11]" classname="595" time="0.395">
            <system-out>One thread&apos;s last error is not another&apos;s: works</system-out>
        </testcase>
        <testcase name="runtime/last-error-is-per-thread[runtime=12]" classname="595" time="0.252">
            <system-out>One thread&apos;s last error is not another&apos;s: works</system-out>
        </testcase>
        <testcase name="runtime/last-error-is-per-thread[runtime=13]" classname="595" time="0.208">
            <system-out>One thread&apos;s last error is not another&apos;s: works</system-out>
        </testcase>
        <testcase name="runtime/last-error-outlives-success[runtime=11]" classname="595" time="1.075">
            <system-out>A failed import stays the last error through later successes, until it is read: works</system-out>
        </testcase>
        <testcase name="runtime/last-error-outlives-success[runtime=12]" classname="595" time="1.458">
            <system-out>A failed import stays the last error through later successes, until it is read: works</system-out>
        </testcase>
        <testcase name="runtime/last-error-outlives-success[runtime=13]" classname="595" time="1.225">
            <system-out>A failed import stays the last error through later successes, until it is read: works</system-out>
        </testcase>
        <testcase name="runtime/malloc-breaks-capture[mode=GLOBAL,runtime=11]" classname="595" time="2.309">
            <system-out>cudaMalloc in another thread breaks a global capture, unless that thread relaxes its mode: refused, 900</system-out>
        </testcase>
        <testcase name="runtime/malloc-breaks-capture[mode=GLOBAL,runtime=12]" classname="595" time="2.244">
            <system-out>cudaMalloc in another thread breaks a global capture, unless that thread relaxes its mode: refused, 900</system-out>
        </testcase>
        <testcase name="runtime/malloc-breaks-capture[mode=GLOBAL,runtime=13]" classname="595" time="2.350">
            <system-out>cudaMalloc in another thread breaks a global capture, unless that thread relaxes its mode: refused, 900</system-out>
        </testcase>
        <testcase name="runtime/malloc-breaks-capture[mode=RELAXED,runtime=11]" classname="595" time="1.818">
            <system-out>cudaMalloc in another thread breaks a global capture, unless that thread relaxes its mode: works</system-out>
        </testcase>
        <testcase name="runtime/malloc-breaks-capture[mode=RELAXED,runtime=12]" classname="595" time="2.154">
            <system-out>cudaMalloc in another thread breaks a global capture, unless that thread relaxes its mode: works</system-out>
        </testcase>
        <testcase name="runtime/malloc-breaks-capture[mode=RELAXED,runtime=13]" classname="595" time="2.332">
            <system-out>cudaMalloc in another thread breaks a global capture, unless that thread relaxes its mode: works</system-out>
        </testcase>
        <testcase name="runtime/mixed-frees[runtime=11]" classname="595" time="1.564">
            <system-out>The runtime and the driver can free each other&apos;s memory: works</system-out>
        </testcase>
        <testcase name="runtime/mixed-frees[runtime=12]" classname="595" time="1.416">
            <system-out>The runtime and the driver can free each other&apos;s memory: works</system-out>
        </testcase>
        <testcase name="runtime/mixed-frees[runtime=13]" classname="595" time="1.604">
            <system-out>The runtime and the driver can free each other&apos;s memory: works</system-out>
        </testcase>
        <testcase name="runtime/not-ready-is-no-error[runtime=11]" classname="595" time="2.131">
            <system-out>Polling a busy stream or event leaves no last error: works</system-out>
        </testcase>
        <testcase name="runtime/not-ready-is-no-error[runtime=12]" classname="595" time="2.031">
            <system-out>Polling a busy stream or event leaves no last error: works</system-out>
        </testcase>
        <testcase name="runtime/not-ready-is-no-error[runtime=13]" classname="595" time="2.089">
            <system-out>Polling a busy stream or event leaves no last error: works</system-out>
        </testcase>
        <testcase name="runtime/pointer-attributes[runtime=11]" classname="595" time="2.206">
            <system-out>cudaPointerGetAttributes calls an import device memory, and another process&apos;s address unregistered: works</system-out>
        </testcase>
        <testcase name="runtime/pointer-attributes[runtime=12]" classname="595" time="2.440">
            <system-out>cudaPointerGetAttributes calls an import device memory, and another process&apos;s address unregistered: works</system-out>
        </testcase>
        <testcase name="runtime/pointer-attributes[runtime=13]" classname="595" time="2.265">
            <system-out>cudaPointerGetAttributes calls an import device memory, and another process&apos;s address unregistered: works</system-out>
        </testcase>
        <testcase name="runtime/pool-round-trip[runtime=11]" classname="595" time="2.221">
            <system-out>Two programs share stream-ordered memory by a pool&apos;s descriptor and a pointer&apos;s data: works</system-out>
        </testcase>
        <testcase name="runtime/pool-round-trip[runtime=12]" classname="595" time="2.181">
            <system-out>Two programs share stream-ordered memory by a pool&apos;s descriptor and a pointer&apos;s data: works</system-out>
        </testcase>
        <testcase name="runtime/pool-round-trip[runtime=13]" classname="595" time="1.714">
            <system-out>Two programs share stream-ordered memory by a pool&apos;s descriptor and a pointer&apos;s data: works</system-out>
        </testcase>
        <testcase name="runtime/queries-make-no-context[runtime=11]" classname="595" time="0.152">
            <system-out>Asking for the device or the count of devices makes no context: works</system-out>
        </testcase>
        <testcase name="runtime/queries-make-no-context[runtime=12]" classname="595" time="0.134">
            <system-out>Asking for the device or the count of devices makes no context: works</system-out>
        </testcase>
        <testcase name="runtime/queries-make-no-context[runtime=13]" classname="595" time="0.321">
            <system-out>Asking for the device or the count of devices makes no context: works</system-out>
        </testcase>
        <testcase name="runtime/registered-file[runtime=11]" classname="595" time="1.864">
            <system-out>Two programs&apos; GPU work meets in a shared file that each has registered: works</system-out>
        </testcase>
        <testcase name="runtime/registered-file[runtime=12]" classname="595" time="1.856">
            <system-out>Two programs&apos; GPU work meets in a shared file that each has registered: works</system-out>
        </testcase>
        <testcase name="runtime/registered-file[runtime=13]" classname="595" time="1.898">
            <system-out>Two programs&apos; GPU work meets in a shared file that each has registered: works</system-out>
        </testcase>
        <testcase name="runtime/released-by-driver-code[runtime=11]" classname="595" time="2.088">
            <system-out>One cuDevicePrimaryCtxRelease too many takes the runtime&apos;s context, and its memory: refused, 709</system-out>
        </testcase>
        <testcase name="runtime/released-by-driver-code[runtime=12]" classname="595" time="1.889">
            <system-out>One cuDevicePrimaryCtxRelease too many takes the runtime&apos;s context, and its memory: refused, 709</system-out>
        </testcase>
        <testcase name="runtime/released-by-driver-code[runtime=13]" classname="595" time="1.643">
            <system-out>One cuDevicePrimaryCtxRelease too many takes the runtime&apos;s context, and its memory: refused, 709</system-out>
        </testcase>
        <testcase name="runtime/reset-before-open[runtime=11]" classname="595" time="2.198">
            <system-out>An exporter&apos;s cudaDeviceReset makes its IPC handles useless: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/reset-before-open[runtime=12]" classname="595" time="2.299">
            <system-out>An exporter&apos;s cudaDeviceReset makes its IPC handles useless: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/reset-before-open[runtime=13]" classname="595" time="2.286">
            <system-out>An exporter&apos;s cudaDeviceReset makes its IPC handles useless: refused, 1</system-out>
        </testcase>
        <testcase name="runtime/reset-closes-imports[runtime=11]" classname="595" time="2.535">
            <system-out>An importer&apos;s cudaDeviceReset closes its imports, and it can open them again: works</system-out>
        </testcase>
        <testcase name="runtime/reset-closes-imports[runtime=12]" classname="595" time="2.637">
            <system-out>An importer&apos;s cudaDeviceReset closes its imports, and it can open them again: works</system-out>
        </testcase>
        <testcase name="runtime/reset-closes-imports[runtime=13]" classname="595" time="2.640">
            <system-out>An importer&apos;s cudaDeviceReset closes its imports, and it can open them again: works</system-out>
        </testcase>
        <testcase name="runtime/reset-ends-driver-memory[runtime=11]" classname="595" time="1.815">
            <system-out>cudaDeviceReset ends what driver-API code holds in the primary context, though it has retained that: refused, 709</system-out>
        </testcase>
        <testcase name="runtime/reset-ends-driver-memory[runtime=12]" classname="595" time="2.116">
            <system-out>cudaDeviceReset ends what driver-API code holds in the primary context, though it has retained that: refused, 709</system-out>
        </testcase>
        <testcase name="runtime/reset-ends-driver-memory[runtime=13]" classname="595" time="2.004">
            <system-out>cudaDeviceReset ends what driver-API code holds in the primary context, though it has retained that: refused, 709</system-out>
        </testcase>
        <testcase name="runtime/reset-in-new-thread[runtime=11]" classname="595" time="0.936">
            <system-out>cudaDeviceReset in a thread that has not used the GPU resets nothing: hazard</system-out>
        </testcase>
        <testcase name="runtime/reset-in-new-thread[runtime=12]" classname="595" time="0.994">
            <system-out>cudaDeviceReset in a thread that has not used the GPU resets nothing: hazard</system-out>
        </testcase>
        <testcase name="runtime/reset-in-new-thread[runtime=13]" classname="595" time="1.059">
            <system-out>cudaDeviceReset in a thread that has not used the GPU resets nothing: hazard</system-out>
        </testcase>
        <testcase name="runtime/reset-in-other-thread[runtime=11]" classname="595" time="2.503">
            <system-out>After one thread&apos;s cudaDeviceReset, another&apos;s context is gone, and its next runtime call starts afresh: refused, 709</system-out>
        </testcase>
        <testcase name="runtime/reset-in-other-thread[runtime=12]" classname="595" time="2.472">
            <system-out>After one thread&apos;s cudaDeviceReset, another&apos;s context is gone, and its next runtime call starts afresh: refused, 709</system-out>
        </testcase>
        <testcase name="runtime/reset-in-other-thread[runtime=13]" classname="595" time="2.538">
            <system-out>After one thread&apos;s cudaDeviceReset, another&apos;s context is gone, and its next runtime call starts afresh: refused, 709</system-out>
        </testcase>
        <testcase name="runtime/reset-keeps-pool-memory[runtime=11]" classname="595" time="1.960">
            <system-out>Stream-ordered memory survives cudaDeviceReset: works</system-out>
        </testcase>
        <testcase name="runtime/reset-keeps-pool-memory[runtime=12]" classname="595" time="1.930">
            <system-out>Stream-ordered memory survives cudaDeviceReset: works</system-out>
        </testcase>
        <testcase name="runtime/reset-keeps-pool-memory[runtime=13]" classname="595" time="1.816">
            <system-out>Stream-ordered memory survives cudaDeviceReset: works</system-out>
        </testcase>
        <testcase name="runtime/set-device-makes-context[runtime=11]" classname="595" time="0.325">
            <system-out>From CUDA 12, cudaSetDevice makes the device&apos;s context at once: works</system-out>
        </testcase>
        <testcase name="runtime/set-device-makes-context[runtime=12]" classname="595" time="0.780">
            <system-out>From CUDA 12, cudaSetDevice makes the device&apos;s context at once: works</system-out>
        </testcase>
        <testcase name="runtime/set-device-makes-context[runtime=13]" classname="595" time="0.876">
            <system-out>From CUDA 12, cudaSetDevice makes the device&apos;s context at once: works</system-out>
        </testcase>
        <testcase name="runtime/set-device-replaces-context[runtime=11]" classname="595" time="1.630">
            <system-out>cudaSetDevice replaces the thread&apos;s own context with the primary one: works</system-out>
        </testcase>
        <testcase name="runtime/set-device-replaces-context[runtime=12]" classname="595" time="1.522">
            <system-out>cudaSetDevice replaces the thread&apos;s own context with the primary one: works</system-out>
        </testcase>
        <testcase name="runtime/set-device-replaces-context[runtime=13]" classname="595" time="1.883">
            <system-out>cudaSetDevice replaces the thread&apos;s own context with the primary one: works</system-out>
        </testcase>
        <testcase name="runtime/sticky-error[runtime=11]" classname="595" time="1.149">
            <system-out>A kernel&apos;s fault fails every thread and every copy of the runtime, and reading the error does not clear it: refused, 700</system-out>
        </testcase>
        <testcase name="runtime/sticky-error[runtime=12]" classname="595" time="1.281">
            <system-out>A kernel&apos;s fault fails every thread and every copy of the runtime, and reading the error does not clear it: refused, 700</system-out>
        </testcase>
        <testcase name="runtime/sticky-error[runtime=13]" classname="595" time="1.091">
            <system-out>A kernel&apos;s fault fails every thread and every copy of the runtime, and reading the error does not clear it: refused, 700</system-out>
        </testcase>
        <testcase name="runtime/thread-uses-pointer[runtime=11]" classname="595" time="1.155">
            <system-out>A new thread can use another&apos;s cudaMalloc pointer with no set-up: works</system-out>
        </testcase>
        <testcase name="runtime/thread-uses-pointer[runtime=12]" classname="595" time="1.059">
            <system-out>A new thread can use another&apos;s cudaMalloc pointer with no set-up: works</system-out>
        </testcase>
        <testcase name="runtime/thread-uses-pointer[runtime=13]" classname="595" time="0.883">
            <system-out>A new thread can use another&apos;s cudaMalloc pointer with no set-up: works</system-out>
        </testcase>
        <testcase name="runtime/two-and-reset[runtime=11]" classname="595" time="2.379">
            <system-out>One runtime&apos;s cudaDeviceReset ends the context that holds the other&apos;s memory: refused, 709</system-out>
        </testcase>
        <testcase name="runtime/two-and-reset[runtime=12]" classname="595" time="2.481">
            <system-out>One runtime&apos;s cudaDeviceReset ends the context that holds the other&apos;s memory: refused, 709</system-out>
        </testcase>
        <testcase name="runtime/two-and-reset[runtime=13]" classname="595" time="2.469">
            <system-out>One runtime&apos;s cudaDeviceReset ends the context that holds the other&apos;s memory: refused, 709</system-out>
        </testcase>
        <testcase name="runtime/two-last-errors[runtime=11]" classname="595" time="0.380">
            <system-out>Each of two runtimes has its own last error: works</system-out>
        </testcase>
        <testcase name="runtime/two-last-errors[runtime=12]" classname="595" time="0.240">
            <system-out>Each of two runtimes has its own last error: works</system-out>
        </testcase>
        <testcase name="runtime/two-last-errors[runtime=13]" classname="595" time="0.287">
            <system-out>Each of two runtimes has its own last error: works</system-out>
        </testcase>
        <testcase name="runtime/two-share-objects[runtime=11]" classname="595" time="1.751">
            <system-out>Two runtimes in one process share one context, with its memory, streams and events: works</system-out>
        </testcase>
        <testcase name="runtime/two-share-objects[runtime=12]" classname="595" time="1.664">
            <system-out>Two runtimes in one process share one context, with its memory, streams and events: works</system-out>
        </testcase>
        <testcase name="runtime/two-share-objects[runtime=13]" classname="595" time="1.789">
            <system-out>Two runtimes in one process share one context, with its memory, streams and events: works</system-out>
        </testcase>
        <testcase name="runtime/vmm-as-external-memory[runtime=11]" classname="595" time="1.277">
            <system-out>A program with only the runtime can import a VMM descriptor, as external memory: works</system-out>
        </testcase>
        <testcase name="runtime/vmm-as-external-memory[runtime=12]" classname="595" time="1.219">
            <system-out>A program with only the runtime can import a VMM descriptor, as external memory: works</system-out>
        </testcase>
        <testcase name="runtime/vmm-as-external-memory[runtime=13]" classname="595" time="1.432">
            <system-out>A program with only the runtime can import a VMM descriptor, as external memory: works</system-out>
        </testcase>
        <testcase name="stream/capture-default-streams" classname="595" time="0.002">
            <system-out>A per-thread default stream can be captured, and the legacy stream cannot: as expected</system-out>
        </testcase>
        <testcase name="stream/handoff-without-stream-order[order=none]" classname="595" time="0.607">
            <system-out>A library that reads another&apos;s buffer on its own stream gets old data unless it waits for an event: hazard</system-out>
        </testcase>
        <testcase name="stream/handoff-without-stream-order[order=event]" classname="595" time="0.606">
            <system-out>A library that reads another&apos;s buffer on its own stream gets old data unless it waits for an event: works</system-out>
        </testcase>
        <testcase name="stream/legacy-stream-during-capture[action=memset,kind=DEFAULT]" classname="595" time="0.002">
            <system-out>Capturing a blocking stream makes the legacy stream unusable for other threads: refused, 901</system-out>
        </testcase>
        <testcase name="stream/legacy-stream-during-capture[action=sync,kind=DEFAULT]" classname="595" time="0.002">
            <system-out>Capturing a blocking stream makes the legacy stream unusable for other threads: refused, 901</system-out>
        </testcase>
        <testcase name="stream/legacy-stream-during-capture[action=memset,kind=NON_BLOCKING]" classname="595" time="0.003">
            <system-out>Capturing a non-blocking stream leaves the legacy stream usable for other threads: works</system-out>
        </testcase>
        <testcase name="stream/legacy-stream-during-capture[action=sync,kind=NON_BLOCKING]" classname="595" time="0.002">
            <system-out>Capturing a non-blocking stream leaves the legacy stream usable for other threads: works</system-out>
        </testcase>
        <testcase name="stream/legacy-waits-for-per-thread" classname="595" time="0.024">
            <system-out>The legacy stream waits for every thread&apos;s per-thread default stream: works</system-out>
        </testcase>
        <testcase name="stream/per-thread-is-own" classname="595" time="0.006">
            <system-out>Each thread&apos;s per-thread default stream is a stream of its own: works</system-out>
        </testcase>
        <testcase name="stream/per-thread-symbols" classname="595" time="2.190">
            <system-out>In the symbols that per-thread builds bind, the null stream is the thread&apos;s own: works</system-out>
        </testcase>
        <testcase name="symbols/async-calls-on-imports[mechanism=ipc]" classname="595" time="0.008">
            <system-out>The asynchronous copies, memset and record that frameworks bind work on shared memory and events: works</system-out>
        </testcase>
        <testcase name="symbols/async-calls-on-imports[mechanism=vmm]" classname="595" time="0.007">
            <system-out>The asynchronous copies, memset and record that frameworks bind work on shared memory and events: works</system-out>
        </testcase>
        <testcase name="symbols/async-calls-on-imports[mechanism=pool]" classname="595" time="0.008">
            <system-out>The asynchronous copies, memset and record that frameworks bind work on shared memory and events: works</system-out>
        </testcase>
        <testcase name="symbols/context-as-argument" classname="595" time="0.504">
            <system-out>CUDA 13&apos;s cuCtxSynchronize and cuCtxGetDevice work on a context that is not current: works</system-out>
        </testcase>
        <testcase name="symbols/library-serves-all-contexts" classname="595" time="0.008">
            <system-out>Kernels that are loaded as a library run in every context, each with a module of its own: works</system-out>
        </testcase>
        <testcase name="symbols/unversioned-release" classname="595" time="2.144">
            <system-out>The unversioned cuDevicePrimaryCtxRelease lets a release too many pass, and its successor does not: works</system-out>
        </testcase>
        <testcase name="sync/atomic-counter[mechanism=ipc]" classname="595" time="0.007">
            <system-out>System-scope atomics from many blocks in two processes lose no update: works</system-out>
        </testcase>
        <testcase name="sync/atomic-counter[mechanism=vmm]" classname="595" time="0.011">
            <system-out>System-scope atomics from many blocks in two processes lose no update: works</system-out>
        </testcase>
        <testcase name="sync/atomic-counter[mechanism=pool]" classname="595" time="0.009">
            <system-out>System-scope atomics from many blocks in two processes lose no update: works</system-out>
        </testcase>
        <testcase name="sync/locked-counter[mechanism=ipc]" classname="595" time="0.009">
            <system-out>A spin lock in shared memory lets kernels in two processes take turns: works</system-out>
        </testcase>
        <testcase name="sync/locked-counter[mechanism=vmm]" classname="595" time="0.014">
            <system-out>A spin lock in shared memory lets kernels in two processes take turns: works</system-out>
        </testcase>
        <testcase name="sync/locked-counter[mechanism=pool]" classname="595" time="0.014">
            <system-out>A spin lock in shared memory lets kernels in two processes take turns: works</system-out>
        </testcase>
        <testcase name="sync/racy-counter" classname="595" time="0.018">
            <system-out>Plain increments from many blocks in two processes lose updates: hazard</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=process,mechanism=ipc]" classname="595" time="0.007">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=container,mechanism=ipc]" classname="595" time="0.014">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=process,mechanism=vmm]" classname="595" time="0.012">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=container,mechanism=vmm]" classname="595" time="0.009">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=process,mechanism=vmm-host]" classname="595" time="0.012">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=container,mechanism=vmm-host]" classname="595" time="0.015">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/wait-conditions[condition=EQ]" classname="595" time="0.024">
            <system-out>A stream&apos;s wait on a shared word ends only when its condition holds: works</system-out>
        </testcase>
        <testcase name="sync/wait-conditions[condition=GEQ]" classname="595" time="0.023">
            <system-out>A stream&apos;s wait on a shared word ends only when its condition holds: works</system-out>
        </testcase>
        <testcase name="sync/wait-conditions[condition=AND]" classname="595" time="0.024">
            <system-out>A stream&apos;s wait on a shared word ends only when its condition holds: works</system-out>
        </testcase>
        <testcase name="sync/wait-value-needs-fixed-memory[allocator=cuMemAllocAsync]" classname="595" time="0.001">
            <system-out>A stream cannot wait for a value in pool or managed memory: refused, 1</system-out>
        </testcase>
        <testcase name="sync/wait-value-needs-fixed-memory[allocator=cuMemAllocManaged]" classname="595" time="0.001">
            <system-out>A stream cannot wait for a value in pool or managed memory: refused, 1</system-out>
        </testcase>
        <testcase name="table/capture[call=cuInit,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuInit,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuInit,mode=RELAXED]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDriverGetVersion,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDriverGetVersion,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDriverGetVersion,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGet,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGet,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGet,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetCount,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetCount,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetCount,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetAttribute,mode=GLOBAL]" classname="595" time="0.001">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetAttribute,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetAttribute,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceTotalMem,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceTotalMem,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceTotalMem,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceCanAccessPeer,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceCanAccessPeer,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceCanAccessPeer,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxCreate,mode=GLOBAL]" classname="595" time="4.994">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxCreate,mode=THREAD_LOCAL]" classname="595" time="4.651">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxCreate,mode=RELAXED]" classname="595" time="5.206">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxDestroy,mode=GLOBAL]" classname="595" time="6.462">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxDestroy,mode=THREAD_LOCAL]" classname="595" time="7.216">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxDestroy,mode=RELAXED]" classname="595" time="6.738">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxGetCurrent,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxGetCurrent,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxGetCurrent,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxSetCurrent,mode=GLOBAL]" classname="595" time="2.909">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxSetCurrent,mode=THREAD_LOCAL]" classname="595" time="3.200">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxSetCurrent,mode=RELAXED]" classname="595" time="2.601">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxPushCurrent,mode=GLOBAL]" classname="595" time="2.685">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxPushCurrent,mode=THREAD_LOCAL]" classname="595" time="2.254">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxPushCurrent,mode=RELAXED]" classname="595" time="2.598">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxPopCurrent,mode=GLOBAL]" classname="595" time="2.173">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxPopCurrent,mode=THREAD_LOCAL]" classname="595" time="3.161">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxPopCurrent,mode=RELAXED]" classname="595" time="2.509">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxAttach,mode=GLOBAL]" classname="595" time="4.954">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxAttach,mode=THREAD_LOCAL]" classname="595" time="5.582">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxAttach,mode=RELAXED]" classname="595" time="5.323">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxDetach,mode=GLOBAL]" classname="595" time="5.565">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxDetach,mode=THREAD_LOCAL]" classname="595" time="5.759">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxDetach,mode=RELAXED]" classname="595" time="5.598">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxGetDevice,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxGetDevice,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxGetDevice,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxGetDevice_v2,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxGetDevice_v2,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxGetDevice_v2,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxGetFlags,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxGetFlags,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxGetFlags,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxSynchronize,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxSynchronize,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxSynchronize,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxSynchronize_v2,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxSynchronize_v2,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxSynchronize_v2,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevicePrimaryCtxRetain,mode=GLOBAL]" classname="595" time="3.210">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevicePrimaryCtxRetain,mode=THREAD_LOCAL]" classname="595" time="3.132">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevicePrimaryCtxRetain,mode=RELAXED]" classname="595" time="2.901">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevicePrimaryCtxRelease,mode=GLOBAL]" classname="595" time="3.045">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevicePrimaryCtxRelease,mode=THREAD_LOCAL]" classname="595" time="2.643">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevicePrimaryCtxRelease,mode=RELAXED]" classname="595" time="3.087">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevicePrimaryCtxGetState,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevicePrimaryCtxGetState,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevicePrimaryCtxGetState,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevicePrimaryCtxSetFlags,mode=GLOBAL]" classname="595" time="2.953">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevicePrimaryCtxSetFlags,mode=THREAD_LOCAL]" classname="595" time="2.847">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevicePrimaryCtxSetFlags,mode=RELAXED]" classname="595" time="3.027">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetDevResource,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetDevResource,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetDevResource,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevSmResourceSplitByCount,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevSmResourceSplitByCount,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevSmResourceSplitByCount,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevResourceGenerateDesc,mode=GLOBAL]" classname="595" time="2.924">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevResourceGenerateDesc,mode=THREAD_LOCAL]" classname="595" time="2.560">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDevResourceGenerateDesc,mode=RELAXED]" classname="595" time="2.620">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxCreate,mode=GLOBAL]" classname="595" time="2.360">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxCreate,mode=THREAD_LOCAL]" classname="595" time="2.982">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxCreate,mode=RELAXED]" classname="595" time="2.897">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxDestroy,mode=GLOBAL]" classname="595" time="2.743">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxDestroy,mode=THREAD_LOCAL]" classname="595" time="2.592">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxDestroy,mode=RELAXED]" classname="595" time="2.925">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxFromGreenCtx,mode=GLOBAL]" classname="595" time="3.199">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxFromGreenCtx,mode=THREAD_LOCAL]" classname="595" time="2.846">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuCtxFromGreenCtx,mode=RELAXED]" classname="595" time="2.642">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxStreamCreate,mode=GLOBAL]" classname="595" time="2.695">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxStreamCreate,mode=THREAD_LOCAL]" classname="595" time="2.746">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxStreamCreate,mode=RELAXED]" classname="595" time="2.865">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxRecordEvent,mode=GLOBAL]" classname="595" time="2.604">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxRecordEvent,mode=THREAD_LOCAL]" classname="595" time="2.904">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxRecordEvent,mode=RELAXED]" classname="595" time="2.960">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxWaitEvent,mode=GLOBAL]" classname="595" time="2.454">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxWaitEvent,mode=THREAD_LOCAL]" classname="595" time="2.826">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGreenCtxWaitEvent,mode=RELAXED]" classname="595" time="3.182">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAlloc,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAlloc,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAlloc,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocPitch,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocPitch,mode=THREAD_LOCAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocPitch,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocManaged,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocManaged,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocManaged,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemFree,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemFree,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemFree,mode=RELAXED]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocHost,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocHost,mode=THREAD_LOCAL]" classname="595" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocHost,mode=RELAXED]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostAlloc,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostAlloc,mode=THREAD_LOCAL]" classname="595" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostAlloc,mode=RELAXED]" classname="595" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemFreeHost,mode=GLOBAL]" classname="595" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemFreeHost,mode=THREAD_LOCAL]" classname="595" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemFreeHost,mode=RELAXED]" classname="595" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostRegister,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostRegister,mode=THREAD_LOCAL]" classname="595" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostRegister,mode=RELAXED]" classname="595" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostUnregister,mode=GLOBAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostUnregister,mode=THREAD_LOCAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostUnregister,mode=RELAXED]" classname="595" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetInfo,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetInfo,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetInfo,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamAttachMemAsync,mode=GLOBAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamAttachMemAsync,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamAttachMemAsync,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPrefetchAsync,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPrefetchAsync,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPrefetchAsync,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAdvise,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAdvise,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAdvise,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyHtoD,mode=GLOBAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyHtoD,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyHtoD,mode=RELAXED]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyDtoH,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyDtoH,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyDtoH,mode=RELAXED]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyHtoDAsync,mode=GLOBAL]" classname="595" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyHtoDAsync,mode=THREAD_LOCAL]" classname="595" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyHtoDAsync,mode=RELAXED]" classname="595" time="0.005">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyDtoHAsync,mode=GLOBAL]" classname="595" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyDtoHAsync,mode=THREAD_LOCAL]" classname="595" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyDtoHAsync,mode=RELAXED]" classname="595" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyDtoD,mode=GLOBAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyDtoD,mode=THREAD_LOCAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyDtoD,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyDtoDAsync,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyDtoDAsync,mode=THREAD_LOCAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyDtoDAsync,mode=RELAXED]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpy,mode=GLOBAL]" classname="595" time="0.005">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpy,mode=THREAD_LOCAL]" classname="595" time="0.005">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpy,mode=RELAXED]" classname="595" time="0.005">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyAsync,mode=GLOBAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyAsync,mode=THREAD_LOCAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyAsync,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyPeer,mode=GLOBAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyPeer,mode=THREAD_LOCAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpyPeer,mode=RELAXED]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpy2D,mode=GLOBAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpy2D,mode=THREAD_LOCAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemcpy2D,mode=RELAXED]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemsetD8,mode=GLOBAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemsetD8,mode=THREAD_LOCAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemsetD8,mode=RELAXED]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemsetD8Async,mode=GLOBAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemsetD8Async,mode=THREAD_LOCAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemsetD8Async,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemsetD32,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemsetD32,mode=THREAD_LOCAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemsetD32,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemsetD32Async,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemsetD32Async,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemsetD32Async,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuPointerGetAttribute,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuPointerGetAttribute,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuPointerGetAttribute,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuPointerGetAttributes,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuPointerGetAttributes,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuPointerGetAttributes,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuPointerSetAttribute,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuPointerSetAttribute,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuPointerSetAttribute,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetAddressRange,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetAddressRange,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetAddressRange,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostGetDevicePointer,mode=GLOBAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostGetDevicePointer,mode=THREAD_LOCAL]" classname="595" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostGetDevicePointer,mode=RELAXED]" classname="595" time="0.005">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostGetFlags,mode=GLOBAL]" classname="595" time="0.005">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostGetFlags,mode=THREAD_LOCAL]" classname="595" time="0.005">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemHostGetFlags,mode=RELAXED]" classname="595" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetHandleForAddressRange,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetHandleForAddressRange,mode=THREAD_LOCAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetHandleForAddressRange,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcGetMemHandle,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcGetMemHandle,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcGetMemHandle,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcOpenMemHandle,mode=GLOBAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcOpenMemHandle,mode=THREAD_LOCAL]" classname="595" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcOpenMemHandle,mode=RELAXED]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcCloseMemHandle,mode=GLOBAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcCloseMemHandle,mode=THREAD_LOCAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcCloseMemHandle,mode=RELAXED]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcGetEventHandle,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcGetEventHandle,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcGetEventHandle,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcOpenEventHandle,mode=GLOBAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcOpenEventHandle,mode=THREAD_LOCAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuIpcOpenEventHandle,mode=RELAXED]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamCreate,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamCreate,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamCreate,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamDestroy,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamDestroy,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamDestroy,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamQuery,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamQuery,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamQuery,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamSynchronize,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamSynchronize,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamSynchronize,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamWaitEvent,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamWaitEvent,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamWaitEvent,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamWaitValue32,mode=GLOBAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamWaitValue32,mode=THREAD_LOCAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamWaitValue32,mode=RELAXED]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamWriteValue32,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamWriteValue32,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamWriteValue32,mode=RELAXED]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamBeginCapture,mode=GLOBAL]" classname="595" time="0.146">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamBeginCapture,mode=THREAD_LOCAL]" classname="595" time="0.113">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamBeginCapture,mode=RELAXED]" classname="595" time="0.107">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamEndCapture,mode=GLOBAL]" classname="595" time="0.007">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamEndCapture,mode=THREAD_LOCAL]" classname="595" time="0.011">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamEndCapture,mode=RELAXED]" classname="595" time="0.006">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuThreadExchangeStreamCaptureMode,mode=GLOBAL]" classname="595" time="2.520">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuThreadExchangeStreamCaptureMode,mode=THREAD_LOCAL]" classname="595" time="2.821">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuThreadExchangeStreamCaptureMode,mode=RELAXED]" classname="595" time="2.592">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamIsCapturing,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamIsCapturing,mode=THREAD_LOCAL]" classname="595" time="0.036">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuStreamIsCapturing,mode=RELAXED]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventCreate,mode=GLOBAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventCreate,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventCreate,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventDestroy,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventDestroy,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventDestroy,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventRecord,mode=GLOBAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventRecord,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventRecord,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventRecordWithFlags,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventRecordWithFlags,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventRecordWithFlags,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventQuery,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventQuery,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventQuery,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventSynchronize,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventSynchronize,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventSynchronize,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventElapsedTime,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventElapsedTime,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuEventElapsedTime,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuModuleLoadData,mode=GLOBAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuModuleLoadData,mode=THREAD_LOCAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuModuleLoadData,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuModuleUnload,mode=GLOBAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuModuleUnload,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuModuleUnload,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuLibraryLoadData,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuLibraryLoadData,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuLibraryLoadData,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuLibraryGetModule,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuLibraryGetModule,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuLibraryGetModule,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuLibraryUnload,mode=GLOBAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuLibraryUnload,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuLibraryUnload,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuLaunchKernel,mode=GLOBAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuLaunchKernel,mode=THREAD_LOCAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuLaunchKernel,mode=RELAXED]" classname="595" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphGetNodes,mode=GLOBAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphGetNodes,mode=THREAD_LOCAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphGetNodes,mode=RELAXED]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphClone,mode=GLOBAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphClone,mode=THREAD_LOCAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphClone,mode=RELAXED]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphDestroy,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphDestroy,mode=THREAD_LOCAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphDestroy,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphInstantiateWithFlags,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphInstantiateWithFlags,mode=THREAD_LOCAL]" classname="595" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphInstantiateWithFlags,mode=RELAXED]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphUpload,mode=GLOBAL]" classname="595" time="3.159">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphUpload,mode=THREAD_LOCAL]" classname="595" time="2.621">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphUpload,mode=RELAXED]" classname="595" time="2.622">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphLaunch,mode=GLOBAL]" classname="595" time="2.731">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphLaunch,mode=THREAD_LOCAL]" classname="595" time="2.667">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphLaunch,mode=RELAXED]" classname="595" time="2.879">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphExecDestroy,mode=GLOBAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphExecDestroy,mode=THREAD_LOCAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphExecDestroy,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGraphMemTrim,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGraphMemTrim,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGraphMemTrim,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetAllocationGranularity,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetAllocationGranularity,mode=THREAD_LOCAL]" classname="595" time="0.001">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetAllocationGranularity,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemCreate,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemCreate,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemCreate,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemRelease,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemRelease,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemRelease,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAddressReserve,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAddressReserve,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAddressReserve,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAddressFree,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAddressFree,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAddressFree,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemMap,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemMap,mode=THREAD_LOCAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemMap,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemUnmap,mode=GLOBAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemUnmap,mode=THREAD_LOCAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemUnmap,mode=RELAXED]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemSetAccess,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemSetAccess,mode=THREAD_LOCAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemSetAccess,mode=RELAXED]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetAccess,mode=GLOBAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetAccess,mode=THREAD_LOCAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetAccess,mode=RELAXED]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemExportToShareableHandle,mode=GLOBAL]" classname="595" time="0.005">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemExportToShareableHandle,mode=THREAD_LOCAL]" classname="595" time="0.005">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemExportToShareableHandle,mode=RELAXED]" classname="595" time="0.006">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemImportFromShareableHandle,mode=GLOBAL]" classname="595" time="0.006">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemImportFromShareableHandle,mode=THREAD_LOCAL]" classname="595" time="0.302">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemImportFromShareableHandle,mode=RELAXED]" classname="595" time="0.020">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemRetainAllocationHandle,mode=GLOBAL]" classname="595" time="0.025">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemRetainAllocationHandle,mode=THREAD_LOCAL]" classname="595" time="0.005">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemRetainAllocationHandle,mode=RELAXED]" classname="595" time="0.012">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetAllocationPropertiesFromHandle,mode=GLOBAL]" classname="595" time="0.052">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetAllocationPropertiesFromHandle,mode=THREAD_LOCAL]" classname="595" time="0.040">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemGetAllocationPropertiesFromHandle,mode=RELAXED]" classname="595" time="0.039">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolCreate,mode=GLOBAL]" classname="595" time="0.035">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolCreate,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolCreate,mode=RELAXED]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolDestroy,mode=GLOBAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolDestroy,mode=THREAD_LOCAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolDestroy,mode=RELAXED]" classname="595" time="0.006">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetDefaultMemPool,mode=GLOBAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetDefaultMemPool,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetDefaultMemPool,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetMemPool,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetMemPool,mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceGetMemPool,mode=RELAXED]" classname="595" time="0.001">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceSetMemPool,mode=GLOBAL]" classname="595" time="2.678">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceSetMemPool,mode=THREAD_LOCAL]" classname="595" time="2.938">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDeviceSetMemPool,mode=RELAXED]" classname="595" time="2.811">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocAsync,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocAsync,mode=THREAD_LOCAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocAsync,mode=RELAXED]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocFromPoolAsync,mode=GLOBAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocFromPoolAsync,mode=THREAD_LOCAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemAllocFromPoolAsync,mode=RELAXED]" classname="595" time="0.012">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemFreeAsync,mode=GLOBAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemFreeAsync,mode=THREAD_LOCAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemFreeAsync,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolTrimTo,mode=GLOBAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolTrimTo,mode=THREAD_LOCAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolTrimTo,mode=RELAXED]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolSetAccess,mode=GLOBAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolSetAccess,mode=THREAD_LOCAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolSetAccess,mode=RELAXED]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolGetAccess,mode=GLOBAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolGetAccess,mode=THREAD_LOCAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolGetAccess,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolSetAttribute,mode=GLOBAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolSetAttribute,mode=THREAD_LOCAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolSetAttribute,mode=RELAXED]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolGetAttribute,mode=GLOBAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolGetAttribute,mode=THREAD_LOCAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolGetAttribute,mode=RELAXED]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolExportToShareableHandle,mode=GLOBAL]" classname="595" time="0.002">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolExportToShareableHandle,mode=THREAD_LOCAL]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolExportToShareableHandle,mode=RELAXED]" classname="595" time="0.003">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolImportFromShareableHandle,mode=GLOBAL]" classname="595" time="0.006">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolImportFromShareableHandle,mode=THREAD_LOCAL]" classname="595" time="0.006">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolImportFromShareableHandle,mode=RELAXED]" classname="595" time="0.006">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolExportPointer,mode=GLOBAL]" classname="595" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolExportPointer,mode=THREAD_LOCAL]" classname="595" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolExportPointer,mode=RELAXED]" classname="595" time="0.005">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolImportPointer,mode=GLOBAL]" classname="595" time="0.005">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolImportPointer,mode=THREAD_LOCAL]" classname="595" time="0.006">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMemPoolImportPointer,mode=RELAXED]" classname="595" time="0.007">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuImportExternalMemory,mode=GLOBAL]" classname="595" time="0.005">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuImportExternalMemory,mode=THREAD_LOCAL]" classname="595" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuImportExternalMemory,mode=RELAXED]" classname="595" time="0.005">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuExternalMemoryGetMappedBuffer,mode=GLOBAL]" classname="595" time="0.005">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuExternalMemoryGetMappedBuffer,mode=THREAD_LOCAL]" classname="595" time="0.005">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuExternalMemoryGetMappedBuffer,mode=RELAXED]" classname="595" time="0.005">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDestroyExternalMemory,mode=GLOBAL]" classname="595" time="0.005">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDestroyExternalMemory,mode=THREAD_LOCAL]" classname="595" time="0.004">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDestroyExternalMemory,mode=RELAXED]" classname="595" time="0.005">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuExternalMemoryGetMappedMipmappedArray,mode=GLOBAL]" classname="595" time="4.670">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuExternalMemoryGetMappedMipmappedArray,mode=THREAD_LOCAL]" classname="595" time="4.458">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuExternalMemoryGetMappedMipmappedArray,mode=RELAXED]" classname="595" time="3.986">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMipmappedArrayGetLevel,mode=GLOBAL]" classname="595" time="4.419">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMipmappedArrayGetLevel,mode=THREAD_LOCAL]" classname="595" time="4.234">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMipmappedArrayGetLevel,mode=RELAXED]" classname="595" time="4.825">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMipmappedArrayDestroy,mode=GLOBAL]" classname="595" time="4.007">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMipmappedArrayDestroy,mode=THREAD_LOCAL]" classname="595" time="5.108">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuMipmappedArrayDestroy,mode=RELAXED]" classname="595" time="4.429">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuImportExternalSemaphore,mode=GLOBAL]" classname="595" time="4.167">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuImportExternalSemaphore,mode=THREAD_LOCAL]" classname="595" time="4.343">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuImportExternalSemaphore,mode=RELAXED]" classname="595" time="4.657">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuSignalExternalSemaphoresAsync,mode=GLOBAL]" classname="595" time="4.368">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuSignalExternalSemaphoresAsync,mode=THREAD_LOCAL]" classname="595" time="5.128">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuSignalExternalSemaphoresAsync,mode=RELAXED]" classname="595" time="4.315">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuWaitExternalSemaphoresAsync,mode=GLOBAL]" classname="595" time="4.322">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuWaitExternalSemaphoresAsync,mode=THREAD_LOCAL]" classname="595" time="5.023">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuWaitExternalSemaphoresAsync,mode=RELAXED]" classname="595" time="4.499">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDestroyExternalSemaphore,mode=GLOBAL]" classname="595" time="4.507">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDestroyExternalSemaphore,mode=THREAD_LOCAL]" classname="595" time="4.530">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuDestroyExternalSemaphore,mode=RELAXED]" classname="595" time="4.808">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsGLRegisterBuffer,mode=GLOBAL]" classname="595" time="2.855">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsGLRegisterBuffer,mode=THREAD_LOCAL]" classname="595" time="3.174">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsGLRegisterBuffer,mode=RELAXED]" classname="595" time="3.253">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsGLRegisterImage,mode=GLOBAL]" classname="595" time="3.572">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsGLRegisterImage,mode=THREAD_LOCAL]" classname="595" time="3.723">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsGLRegisterImage,mode=RELAXED]" classname="595" time="3.451">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsMapResources,mode=GLOBAL]" classname="595" time="3.407">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsMapResources,mode=THREAD_LOCAL]" classname="595" time="3.457">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsMapResources,mode=RELAXED]" classname="595" time="3.722">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsResourceGetMappedPointer,mode=GLOBAL]" classname="595" time="3.351">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsResourceGetMappedPointer,mode=THREAD_LOCAL]" classname="595" time="3.099">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsResourceGetMappedPointer,mode=RELAXED]" classname="595" time="3.479">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsSubResourceGetMappedArray,mode=GLOBAL]" classname="595" time="3.310">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsSubResourceGetMappedArray,mode=THREAD_LOCAL]" classname="595" time="3.304">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsSubResourceGetMappedArray,mode=RELAXED]" classname="595" time="3.342">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsUnmapResources,mode=GLOBAL]" classname="595" time="3.383">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsUnmapResources,mode=THREAD_LOCAL]" classname="595" time="3.837">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsUnmapResources,mode=RELAXED]" classname="595" time="3.845">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsUnregisterResource,mode=GLOBAL]" classname="595" time="3.901">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: refused, 900</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsUnregisterResource,mode=THREAD_LOCAL]" classname="595" time="4.008">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/capture[call=cuGraphicsUnregisterResource,mode=RELAXED]" classname="595" time="4.494">
            <system-out>Whether a call breaks the capture that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuInit]" classname="595" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDriverGetVersion]" classname="595" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDeviceGet]" classname="595" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDeviceGetCount]" classname="595" time="0.003">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDeviceGetAttribute]" classname="595" time="0.003">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDeviceTotalMem]" classname="595" time="0.003">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDeviceCanAccessPeer]" classname="595" time="0.003">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxCreate]" classname="595" time="4.562">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxDestroy]" classname="595" time="7.115">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxGetCurrent]" classname="595" time="0.003">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxSetCurrent]" classname="595" time="2.568">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxPushCurrent]" classname="595" time="2.588">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxPopCurrent]" classname="595" time="2.614">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxAttach]" classname="595" time="4.816">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxDetach]" classname="595" time="4.914">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxGetDevice]" classname="595" time="0.003">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxGetDevice_v2]" classname="595" time="0.003">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxGetFlags]" classname="595" time="0.003">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxSynchronize]" classname="595" time="1.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxSynchronize_v2]" classname="595" time="1.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDevicePrimaryCtxRetain]" classname="595" time="2.793">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDevicePrimaryCtxRelease]" classname="595" time="2.708">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDevicePrimaryCtxGetState]" classname="595" time="0.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDevicePrimaryCtxSetFlags]" classname="595" time="2.905">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDeviceGetDevResource]" classname="595" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDevSmResourceSplitByCount]" classname="595" time="0.003">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDevResourceGenerateDesc]" classname="595" time="2.597">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGreenCtxCreate]" classname="595" time="3.814">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGreenCtxDestroy]" classname="595" time="2.890">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuCtxFromGreenCtx]" classname="595" time="2.729">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGreenCtxStreamCreate]" classname="595" time="2.804">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGreenCtxRecordEvent]" classname="595" time="2.603">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGreenCtxWaitEvent]" classname="595" time="2.564">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemAlloc]" classname="595" time="0.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemAllocPitch]" classname="595" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemAllocManaged]" classname="595" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemFree]" classname="595" time="1.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemAllocHost]" classname="595" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemHostAlloc]" classname="595" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemFreeHost]" classname="595" time="1.008">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemHostRegister]" classname="595" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemHostUnregister]" classname="595" time="1.007">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemGetInfo]" classname="595" time="0.007">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuStreamAttachMemAsync]" classname="595" time="0.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemPrefetchAsync]" classname="595" time="0.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemAdvise]" classname="595" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemcpyHtoD]" classname="595" time="0.007">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemcpyDtoH]" classname="595" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemcpyHtoDAsync]" classname="595" time="0.009">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemcpyDtoHAsync]" classname="595" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemcpyDtoD]" classname="595" time="0.008">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemcpyDtoDAsync]" classname="595" time="0.007">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemcpy]" classname="595" time="0.007">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemcpyAsync]" classname="595" time="0.008">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemcpyPeer]" classname="595" time="0.008">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemcpy2D]" classname="595" time="0.008">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemsetD8]" classname="595" time="0.007">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemsetD8Async]" classname="595" time="0.008">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemsetD32]" classname="595" time="0.008">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemsetD32Async]" classname="595" time="0.008">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuPointerGetAttribute]" classname="595" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuPointerGetAttributes]" classname="595" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuPointerSetAttribute]" classname="595" time="0.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemGetAddressRange]" classname="595" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemHostGetDevicePointer]" classname="595" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemHostGetFlags]" classname="595" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemGetHandleForAddressRange]" classname="595" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuIpcGetMemHandle]" classname="595" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuIpcOpenMemHandle]" classname="595" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuIpcCloseMemHandle]" classname="595" time="1.009">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuIpcGetEventHandle]" classname="595" time="0.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuIpcOpenEventHandle]" classname="595" time="0.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuStreamCreate]" classname="595" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuStreamDestroy]" classname="595" time="0.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuStreamQuery]" classname="595" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuStreamSynchronize]" classname="595" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuStreamWaitEvent]" classname="595" time="0.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuStreamWaitValue32]" classname="595" time="0.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuStreamWriteValue32]" classname="595" time="0.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuStreamBeginCapture]" classname="595" time="0.074">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuStreamEndCapture]" classname="595" time="0.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuThreadExchangeStreamCaptureMode]" classname="595" time="2.771">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuStreamIsCapturing]" classname="595" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuEventCreate]" classname="595" time="0.003">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuEventDestroy]" classname="595" time="0.003">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuEventRecord]" classname="595" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuEventRecordWithFlags]" classname="595" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuEventQuery]" classname="595" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuEventSynchronize]" classname="595" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuEventElapsedTime]" classname="595" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuModuleLoadData]" classname="595" time="1.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuModuleUnload]" classname="595" time="1.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuLibraryLoadData]" classname="595" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuLibraryGetModule]" classname="595" time="1.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuLibraryUnload]" classname="595" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuLaunchKernel]" classname="595" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphGetNodes]" classname="595" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphClone]" classname="595" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphDestroy]" classname="595" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphInstantiateWithFlags]" classname="595" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphUpload]" classname="595" time="2.661">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphLaunch]" classname="595" time="2.819">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphExecDestroy]" classname="595" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDeviceGraphMemTrim]" classname="595" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemGetAllocationGranularity]" classname="595" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemCreate]" classname="595" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemRelease]" classname="595" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemAddressReserve]" classname="595" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemAddressFree]" classname="595" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemMap]" classname="595" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemUnmap]" classname="595" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemSetAccess]" classname="595" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemGetAccess]" classname="595" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemExportToShareableHandle]" classname="595" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemImportFromShareableHandle]" classname="595" time="0.009">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemRetainAllocationHandle]" classname="595" time="0.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemGetAllocationPropertiesFromHandle]" classname="595" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemPoolCreate]" classname="595" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemPoolDestroy]" classname="595" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDeviceGetDefaultMemPool]" classname="595" time="0.004">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDeviceGetMemPool]" classname="595" time="0.003">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDeviceSetMemPool]" classname="595" time="2.635">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemAllocAsync]" classname="595" time="0.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemAllocFromPoolAsync]" classname="595" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemFreeAsync]" classname="595" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemPoolTrimTo]" classname="595" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemPoolSetAccess]" classname="595" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemPoolGetAccess]" classname="595" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemPoolSetAttribute]" classname="595" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemPoolGetAttribute]" classname="595" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemPoolExportToShareableHandle]" classname="595" time="0.005">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemPoolImportFromShareableHandle]" classname="595" time="0.010">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemPoolExportPointer]" classname="595" time="0.006">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMemPoolImportPointer]" classname="595" time="0.009">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuImportExternalMemory]" classname="595" time="0.010">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuExternalMemoryGetMappedBuffer]" classname="595" time="0.009">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDestroyExternalMemory]" classname="595" time="0.010">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuExternalMemoryGetMappedMipmappedArray]" classname="595" time="4.484">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMipmappedArrayGetLevel]" classname="595" time="4.530">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuMipmappedArrayDestroy]" classname="595" time="5.890">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuImportExternalSemaphore]" classname="595" time="4.738">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuSignalExternalSemaphoresAsync]" classname="595" time="4.410">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuWaitExternalSemaphoresAsync]" classname="595" time="4.700">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuDestroyExternalSemaphore]" classname="595" time="5.651">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphicsGLRegisterBuffer]" classname="595" time="3.498">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphicsGLRegisterImage]" classname="595" time="4.170">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphicsMapResources]" classname="595" time="3.097">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphicsResourceGetMappedPointer]" classname="595" time="3.147">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphicsSubResourceGetMappedArray]" classname="595" time="2.970">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphicsUnmapResources]" classname="595" time="2.859">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="table/waits[call=cuGraphicsUnregisterResource]" classname="595" time="3.812">
            <system-out>Whether a call waits for a kernel that another thread has on a non-blocking stream: works</system-out>
        </testcase>
        <testcase name="thread/attach-needs-context" classname="595" time="1.117">
            <system-out>cuCtxAttach cannot bring a context to another thread: it returns INVALID_CONTEXT there: refused, 201</system-out>
        </testcase>
        <testcase name="thread/capture-blocks-other-thread" classname="595" time="0.003">
            <system-out>A global stream capture forbids allocation in other threads, but not export: refused, 900</system-out>
        </testcase>
        <testcase name="thread/context-destroyed-elsewhere" classname="595" time="1.473">
            <system-out>Destroying a context breaks it for every thread that has it current: refused, 201</system-out>
        </testcase>
        <testcase name="thread/free-waits-for-other-thread[memory=pinned]" classname="595" time="0.805">
            <system-out>Freeing memory waits for a kernel that another thread launched: works</system-out>
        </testcase>
        <testcase name="thread/free-waits-for-other-thread[memory=device]" classname="595" time="0.815">
            <system-out>Freeing memory waits for a kernel that another thread launched: works</system-out>
        </testcase>
        <testcase name="thread/independent-streams" classname="595" time="0.010">
            <system-out>One thread&apos;s kernel runs while another thread&apos;s stream is held up: works</system-out>
        </testcase>
        <testcase name="thread/kernels-at-once[boundary=thread]" classname="595" time="0.004">
            <system-out>Two threads can launch kernels on one buffer at once: works</system-out>
        </testcase>
        <testcase name="thread/kernels-at-once[boundary=context]" classname="595" time="0.007">
            <system-out>Two threads can launch kernels on one buffer at once: works</system-out>
        </testcase>
        <testcase name="thread/mem-info" classname="595" time="0.002">
            <system-out>cuMemGetInfo answers in any thread that has a context, and gives an error in one that has none: works</system-out>
        </testcase>
        <testcase name="thread/migrate" classname="595" time="0.784">
            <system-out>A context moves to another thread, with its memory, when one pops it and the other pushes it: works</system-out>
        </testcase>
        <testcase name="thread/no-current-context" classname="595" time="0.002">
            <system-out>A thread with no current context cannot use a device pointer, though it can query and free it: refused, 201
line 17: from cuModuleLoadData</system-out>
        </testcase>
        <testcase name="thread/one-owner" classname="595" time="0.006">
            <system-out>One thread can make all the calls for others that have no context: works</system-out>
        </testcase>
        <testcase name="thread/own-context" classname="595" time="0.010">
            <system-out>A thread with a context of its own can use and free another thread&apos;s pointer: works</system-out>
        </testcase>
        <testcase name="thread/pointer-across-contexts" classname="595" time="1.438">
            <system-out>Since CUDA 4.0, a copy accepts a pointer from another thread&apos;s context: works</system-out>
        </testcase>
        <testcase name="thread/primary-released" classname="595" time="1.169">
            <system-out>The primary context has one reference count for all threads, and the last release ends it: refused, 201</system-out>
        </testcase>
        <testcase name="thread/primary-reset-elsewhere" classname="595" time="1.873">
            <system-out>One thread&apos;s reset of the primary context frees every thread&apos;s memory: refused, 709</system-out>
        </testcase>
        <testcase name="thread/push-pop-attach" classname="595" time="0.894">
            <system-out>One context can be current in two threads, and each pushes, attaches and pops on its own: works</system-out>
        </testcase>
        <testcase name="thread/push-while-current[symbol=cuCtxPushCurrent]" classname="595" time="0.826">
            <system-out>The symbol from before CUDA 4.0 refuses to push a context that is current in another thread: refused, 201</system-out>
        </testcase>
        <testcase name="thread/push-while-current[symbol=cuCtxPushCurrent_v2]" classname="595" time="0.673">
            <system-out>Since CUDA 4.0, a thread can push a context that is still current in another: works</system-out>
        </testcase>
        <testcase name="thread/shared-context" classname="595" time="0.004">
            <system-out>A thread with the same context current can use and free another thread&apos;s pointer: works</system-out>
        </testcase>
        <testcase name="thread/sync-breaks-other-threads-capture[mode=GLOBAL]" classname="595" time="0.002">
            <system-out>A context-wide synchronise in one thread is refused while another thread captures: refused, 900</system-out>
        </testcase>
        <testcase name="thread/sync-breaks-other-threads-capture[mode=THREAD_LOCAL]" classname="595" time="0.002">
            <system-out>A context-wide synchronise in one thread is refused while another thread captures: refused, 900</system-out>
        </testcase>
        <testcase name="thread/vmm-across-contexts" classname="595" time="2.418">
            <system-out>A VMM mapping belongs to the process, and survives a reset of the context that made it: works</system-out>
        </testcase>
        <testcase name="vmm/access-is-per-mapping" classname="595" time="0.005">
            <system-out>An exporter&apos;s read-only access does not bind the importer: works</system-out>
        </testcase>
        <testcase name="vmm/bad-descriptors" classname="595" time="0.004">
            <system-out>Importing a descriptor that is closed or not CUDA&apos;s gives UNKNOWN: refused, 999</system-out>
        </testcase>
        <testcase name="vmm/granularity" classname="595" time="0.001">
            <system-out>An allocation&apos;s size must be a non-zero multiple of the granularity: works</system-out>
        </testcase>
        <testcase name="vmm/handle-types" classname="595" time="0.001">
            <system-out>An allocation can be exported only as a handle type that it was created with: refused, 1</system-out>
        </testcase>
        <testcase name="vmm/map-rules" classname="595" time="0.004">
            <system-out>An import must be mapped, opened to access and unmapped as a whole: works</system-out>
        </testcase>
        <testcase name="vmm/no-access-in-kernel" classname="595" time="1.224">
            <system-out>A kernel faults on a mapping that has no access granted: refused, 700</system-out>
        </testcase>
        <testcase name="vmm/no-access-set" classname="595" time="0.004">
            <system-out>A new mapping refuses copies and memsets until access is granted: as expected</system-out>
        </testcase>
        <testcase name="vmm/null-arguments" classname="595" time="0.005">
            <system-out>VMM export and import refuse null arguments and unknown flags: as expected</system-out>
        </testcase>
        <testcase name="vmm/outlives-exporter" classname="595" time="1.105">
            <system-out>A descriptor can be imported after its exporter is killed: works</system-out>
        </testcase>
        <testcase name="vmm/range-is-one-chunk" classname="595" time="0.002">
            <system-out>The address range of a buffer made of several VMM chunks is one chunk, and so is the retained handle: works</system-out>
        </testcase>
        <testcase name="vmm/rdma-capable" classname="595" time="0.005">
            <system-out>Memory marked for GPUDirect RDMA can be mapped and shared where the GPU advertises it: works</system-out>
        </testcase>
        <testcase name="vmm/read-only-importer" classname="595" time="0.005">
            <system-out>A read-only mapping can be read but refuses copies into it and memsets: as expected</system-out>
        </testcase>
        <testcase name="vmm/read-only-in-kernel" classname="595" time="1.580">
            <system-out>A kernel that writes to a read-only mapping faults, and the data is unchanged: refused, 700</system-out>
        </testcase>
        <testcase name="vmm/round-trip" classname="595" time="0.007">
            <system-out>A mapped import works after its descriptor is closed and its handle is released: works</system-out>
        </testcase>
        <testcase name="vmm/same-process-and-re-export" classname="595" time="0.004">
            <system-out>The exporter can import its own descriptor as a new handle, but no import can be exported: works</system-out>
        </testcase>
        <testcase name="vmm/several-allocations" classname="595" time="0.011">
            <system-out>Several allocations can be imported into one range, in any order: works</system-out>
        </testcase>
        <testcase name="vmm/unaligned-map" classname="595" time="0.004">
            <system-out>A mapping that ignores the granularity fails and leaves the range usable: as expected</system-out>
        </testcase>
        <testcase name="vulkan/binary-semaphore[boundary=thread]" classname="595" time="3.670">
            <system-out>A binary semaphore passes the turn from Vulkan to CUDA and back: works</system-out>
        </testcase>
        <testcase name="vulkan/binary-semaphore[boundary=process]" classname="595" time="3.115">
            <system-out>A binary semaphore passes the turn from Vulkan to CUDA and back: works</system-out>
        </testcase>
        <testcase name="vulkan/buffer-at-offset" classname="595" time="2.551">
            <system-out>A part of Vulkan&apos;s memory can be mapped, and nothing past its end: works</system-out>
        </testcase>
        <testcase name="vulkan/cuda-takes-descriptor" classname="595" time="2.612">
            <system-out>cuImportExternalMemory closes the descriptor that it imports: works</system-out>
        </testcase>
        <testcase name="vulkan/failed-import-closes-descriptor" classname="595" time="0.066">
            <system-out>An import that fails closes the descriptor all the same: refused, 999</system-out>
        </testcase>
        <testcase name="vulkan/image[boundary=thread]" classname="595" time="2.494">
            <system-out>CUDA reads and writes a tiled Vulkan image as an array: works</system-out>
        </testcase>
        <testcase name="vulkan/image[boundary=process]" classname="595" time="2.389">
            <system-out>CUDA reads and writes a tiled Vulkan image as an array: works</system-out>
        </testcase>
        <testcase name="vulkan/import-outlives-cuda" classname="595" time="2.543">
            <system-out>Vulkan&apos;s import outlives the CUDA process that allocated the memory: works</system-out>
        </testcase>
        <testcase name="vulkan/import-outlives-vulkan[ending=free]" classname="595" time="1.794">
            <system-out>CUDA&apos;s import outlives Vulkan&apos;s memory, and Vulkan&apos;s process: works</system-out>
        </testcase>
        <testcase name="vulkan/import-outlives-vulkan[ending=exit]" classname="595" time="2.103">
            <system-out>CUDA&apos;s import outlives Vulkan&apos;s memory, and Vulkan&apos;s process: works</system-out>
        </testcase>
        <testcase name="vulkan/import-outlives-vulkan[ending=kill]" classname="595" time="1.698">
            <system-out>CUDA&apos;s import outlives Vulkan&apos;s memory, and Vulkan&apos;s process: works</system-out>
        </testcase>
        <testcase name="vulkan/import-too-large" classname="595" time="2.492">
            <system-out>An import that states more than Vulkan allocated is not refused: hazard</system-out>
        </testcase>
        <testcase name="vulkan/mapping-outlives-import" classname="595" time="2.603">
            <system-out>A mapped buffer stays after cuDestroyExternalMemory, until cuMemFree: works</system-out>
        </testcase>
        <testcase name="vulkan/memory-as-vmm-handle" classname="595" time="1.537">
            <system-out>Vulkan&apos;s descriptor also imports as a VMM allocation: works</system-out>
        </testcase>
        <testcase name="vulkan/memory-to-cuda[boundary=thread]" classname="595" time="2.645">
            <system-out>CUDA imports Vulkan&apos;s memory, and each sees what the other writes: works</system-out>
        </testcase>
        <testcase name="vulkan/memory-to-cuda[boundary=process]" classname="595" time="1.507">
            <system-out>CUDA imports Vulkan&apos;s memory, and each sees what the other writes: works</system-out>
        </testcase>
        <testcase name="vulkan/no-ipc-handle" classname="595" time="3.424">
            <system-out>Imported Vulkan memory cannot be passed on as an IPC handle: refused, 1</system-out>
        </testcase>
        <testcase name="vulkan/semaphore-in-graph" classname="595" time="3.988">
            <system-out>A semaphore&apos;s signal can be captured, and happens when the graph runs: works</system-out>
        </testcase>
        <testcase name="vulkan/semaphore-outlives-vulkan" classname="595" time="4.486">
            <system-out>Two CUDA processes keep using a timeline semaphore after Vulkan&apos;s process has gone: works</system-out>
        </testcase>
        <testcase name="vulkan/semaphore-takes-descriptor" classname="595" time="3.602">
            <system-out>cuImportExternalSemaphore closes the descriptor that it imports: works</system-out>
        </testcase>
        <testcase name="vulkan/timeline-from-cuda[boundary=thread]" classname="595" time="4.498">
            <system-out>Vulkan&apos;s wait on a timeline semaphore ends only when CUDA&apos;s stream reaches the signal: works</system-out>
        </testcase>
        <testcase name="vulkan/timeline-from-cuda[boundary=process]" classname="595" time="4.037">
            <system-out>Vulkan&apos;s wait on a timeline semaphore ends only when CUDA&apos;s stream reaches the signal: works</system-out>
        </testcase>
        <testcase name="vulkan/timeline-to-cuda[boundary=thread]" classname="595" time="4.236">
            <system-out>CUDA&apos;s stream can wait for a timeline value that Vulkan has yet to signal: works</system-out>
        </testcase>
        <testcase name="vulkan/timeline-to-cuda[boundary=process]" classname="595" time="4.285">
            <system-out>CUDA&apos;s stream can wait for a timeline value that Vulkan has yet to signal: works</system-out>
        </testcase>
        <testcase name="vulkan/two-importers" classname="595" time="2.468">
            <system-out>Two CUDA processes meet in memory that Vulkan made: works</system-out>
        </testcase>
        <testcase name="vulkan/vmm-as-external-memory" classname="595" time="0.317">
            <system-out>cuImportExternalMemory takes a VMM descriptor, with no Vulkan at all: works</system-out>
        </testcase>
        <testcase name="vulkan/vmm-import-leaves-descriptor" classname="595" time="2.529">
            <system-out>Imported as a VMM allocation, Vulkan&apos;s descriptor stays the caller&apos;s: works</system-out>
        </testcase>
        <testcase name="vulkan/vmm-to-vulkan[boundary=thread]" classname="595" time="2.519">
            <system-out>Vulkan imports a VMM allocation, and each sees what the other writes: works</system-out>
        </testcase>
        <testcase name="vulkan/vmm-to-vulkan[boundary=process]" classname="595" time="1.861">
            <system-out>Vulkan imports a VMM allocation, and each sees what the other writes: works</system-out>
        </testcase>
        <testcase name="vulkan/vulkan-takes-descriptor" classname="595" time="1.848">
            <system-out>Vulkan closes the VMM descriptor that it imports: works</system-out>
        </testcase>
        <testcase name="width/attributes" classname="595" time="0.000">
            <system-out>Only a 64-bit process has unified addressing, VMM and pools: works at 64 bits</system-out>
        </testcase>
        <testcase name="width/ipc-export" classname="595" time="0.801">
            <system-out>cuIpcGetMemHandle works in a 64-bit process, and returns INVALID_CONTEXT in a 32-bit one: works at 64 bits</system-out>
        </testcase>
        <testcase name="width/narrow-exporter" classname="595" time="0.000">
            <skipped message="needs 595 at 32 bits: that libcuda is not a 32-bit library"/>
            <system-out>A 32-bit process has nothing to export to a 64-bit process: not tested</system-out>
        </testcase>
        <testcase name="width/narrow-importer[mechanism=ipc]" classname="595" time="0.000">
            <skipped message="needs 595 at 32 bits: that libcuda is not a 32-bit library"/>
            <system-out>A 32-bit process cannot import what a 64-bit process exports: not tested</system-out>
        </testcase>
        <testcase name="width/narrow-importer[mechanism=vmm]" classname="595" time="0.000">
            <skipped message="needs 595 at 32 bits: that libcuda is not a 32-bit library"/>
            <system-out>A 32-bit process cannot import what a 64-bit process exports: not tested</system-out>
        </testcase>
        <testcase name="width/narrow-importer[mechanism=pool]" classname="595" time="0.000">
            <skipped message="needs 595 at 32 bits: that libcuda is not a 32-bit library"/>
            <system-out>A 32-bit process cannot import what a 64-bit process exports: not tested</system-out>
        </testcase>
        <testcase name="width/vmm" classname="595" time="0.003">
            <system-out>VMM export and import work only in a 64-bit process: works at 64 bits</system-out>
        </testcase>
        <testcase name="workloads/nccl-cumem[boundary=process]" classname="595" time="0.006">
            <system-out>NCCL can export a buffer from its proxy thread, and the peer can free the import by its address: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-cumem[boundary=container]" classname="595" time="0.006">
            <system-out>NCCL can export a buffer from its proxy thread, and the peer can free the import by its address: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-host" classname="595" time="0.007">
            <system-out>NCCL can probe for host VMM memory and use it as a channel between CPUs and GPUs: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-legacy" classname="595" time="0.006">
            <system-out>NCCL ranks can register user buffers by legacy IPC and open each other&apos;s: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-same-process" classname="595" time="0.007">
            <system-out>NCCL ranks in one process can map a buffer at a second address with no export: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-shm[boundary=process]" classname="595" time="0.006">
            <system-out>NCCL can fall back to a shared-memory file that both ranks register: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-shm[boundary=container]" classname="595" time="0.007">
            <system-out>NCCL can fall back to a shared-memory file that both ranks register: works</system-out>
        </testcase>
        <testcase name="workloads/pytorch-expandable-segments" classname="595" time="0.285">
            <system-out>PyTorch can share an expandable segment chunk by chunk, through pidfd_getfd: works</system-out>
        </testcase>
        <testcase name="workloads/pytorch-legacy-ipc" classname="595" time="0.010">
            <system-out>PyTorch can send a tensor from inside a cached segment, ordered by an event: works</system-out>
        </testcase>
        <testcase name="workloads/traced-cuda-core-pool" classname="595" time="3.576">
            <system-out>cuda.core can give a worker a pool and a buffer from it: works</system-out>
        </testcase>
        <testcase name="workloads/traced-cupy-ipc" classname="595" time="2.736">
            <system-out>CuPy can give a worker an array through an IPC handle: works</system-out>
        </testcase>
        <testcase name="workloads/traced-numba-ipc" classname="595" time="2.459">
            <system-out>Numba can give a worker a device array through an IPC handle: works</system-out>
        </testcase>
        <testcase name="workloads/traced-pytorch-events" classname="595" time="2.813">
            <system-out>PyTorch can order a worker&apos;s reads of a shared tensor with an interprocess event: works</system-out>
        </testcase>
        <testcase name="workloads/traced-pytorch-expandable-segments" classname="595" time="2.547">
            <system-out>PyTorch can send a tensor that spans two chunks of an expandable segment: works</system-out>
        </testcase>
        <testcase name="workloads/traced-pytorch-legacy-ipc" classname="595" time="2.281">
            <system-out>PyTorch can send tensors to a worker, each with an IPC handle and an event: works</system-out>
        </testcase>
        <testcase name="workloads/traced-vmm-descriptor" classname="595" time="2.054">
            <system-out>A C program can send a VMM allocation&apos;s descriptor to its child: works</system-out>
        </testcase>
        <testcase name="workloads/triton-shared-memory[boundary=process]" classname="595" time="0.061">
            <system-out>Triton&apos;s server can register a client&apos;s region, check its size and write a result into it: works</system-out>
        </testcase>
        <testcase name="workloads/triton-shared-memory[boundary=container]" classname="595" time="0.041">
            <system-out>Triton&apos;s server can register a client&apos;s region, check its size and write a result into it: works</system-out>
        </testcase>
        <testcase name="workloads/ucx-first-pool-import" classname="595" time="0.884">
            <system-out>UCX imports a pool&apos;s first pointer twice and frees it once, so from 595 the pool cannot be destroyed: refused, 1</system-out>
        </testcase>
        <testcase name="workloads/ucx-legacy" classname="595" time="0.699">
            <system-out>UCX can open an interior pointer&apos;s handle from a progress thread that borrows the primary context: works</system-out>
        </testcase>
        <testcase name="workloads/ucx-pool" classname="595" time="0.722">
            <system-out>UCX can share a pool buffer that it knows only by address, and grant access after the import: works</system-out>
        </testcase>
        <testcase name="workloads/ucx-vmm" classname="595" time="0.077">
            <system-out>UCX can share a VMM buffer that it knows only by address, and keep only the mapping: works</system-out>
        </testcase>
        <testcase name="workloads/vllm-asks-for-fabric" classname="595" time="0.001">
            <system-out>Where fabric handles are advertised but no IMEX channel exists, vLLM&apos;s request for them is refused: refused, 800</system-out>
        </testcase>
        <testcase name="workloads/vllm-custom-all-reduce" classname="595" time="0.005">
            <system-out>vLLM&apos;s ranks can exchange graph buffers by base handle and offset, and add into each other&apos;s: works</system-out>
        </testcase>
        <testcase name="workloads/vllm-sleep-and-wake" classname="595" time="0.005">
            <system-out>vLLM can give its memory back while asleep, and wake at the same address with its data: works</system-out>
        </testcase>
        <testcase name="import-twice" classname="595" time="0.005">
            <system-out>A pool pointer that was imported twice survives its first free only from driver 595: works</system-out>
        </testcase>
        <testcase name="open-across-boundaries[boundary=thread]" classname="595" time="0.001">
            <system-out>An IPC handle opens only in another 64-bit process: refused, 201</system-out>
        </testcase>
        <testcase name="open-across-boundaries[boundary=context]" classname="595" time="0.001">
            <system-out>An IPC handle opens only in another 64-bit process: refused, 201</system-out>
        </testcase>
        <testcase name="open-across-boundaries[boundary=process]" classname="595" time="0.002">
            <system-out>An IPC handle opens only in another 64-bit process: works</system-out>
        </testcase>
        <testcase name="round-trip" classname="595" time="0.002">
            <system-out>A second process reads and writes memory through an IPC handle: works</system-out>
        </testcase>
    </testsuite>
    <testsuite name="595-32" tests="1" skipped="1" errors="0" failures="0" time="0.000">
        <properties>
            <property name="simulated" value="false"/>
            <property name="bits" value="32"/>
        </properties>
        <testcase name="the driver is usable" classname="595-32">
            <skipped message="that libcuda is not a 32-bit library">In matrix.toml, `path` is for 64 bits and `path32` for 32.</skipped>
        </testcase>
    </testsuite>
</testsuites>
