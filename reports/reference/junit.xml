<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="cushare" tests="1080" skipped="51" failures="0" errors="0" timestamp="2026-12-25T06:42:23.755+00:00" time="341.264">
    <testsuite name="system" tests="359" skipped="16" errors="0" failures="0" time="890.296">
        <properties>
            <property name="simulated" value="false"/>
            <property name="bits" value="64"/>
            <property name="driver" value="580.178.04"/>
            <property name="kernel_driver" value="580.178.04"/>
            <property name="cuda" value="13.0"/>
            <property name="gpu" value="NVIDIA H200"/>
        </properties>
        <testcase name="context/module-belongs-to-one" classname="system" time="2.511">
            <system-out>A kernel loaded in one context cannot be launched in another: refused, 400</system-out>
        </testcase>
        <testcase name="context/peer-copy-on-one-gpu" classname="system" time="2.662">
            <system-out>cuMemcpyPeer copies between two contexts on one GPU: works</system-out>
        </testcase>
        <testcase name="context/primary-reset" classname="system" time="3.705">
            <system-out>A reset primary context stays current but dead until it is retained again: works</system-out>
        </testcase>
        <testcase name="context/stack" classname="system" time="4.071">
            <system-out>Contexts on one thread form a stack, and an allocation belongs to the one on top: works</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf[allocator=device]" classname="system" time="1.186">
            <system-out>Device memory exports as a dma-buf, and managed memory does not: works</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf[allocator=vmm]" classname="system" time="1.144">
            <system-out>Device memory exports as a dma-buf, and managed memory does not: works</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf[allocator=managed]" classname="system" time="1.275">
            <system-out>Device memory exports as a dma-buf, and managed memory does not: refused, 1</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf-inside-pool" classname="system" time="1.219">
            <system-out>From driver 590, a dma-buf can start inside a pool allocation: refused, 1</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf-of-managed-pool" classname="system" time="1.967">
            <system-out>Asking for a dma-buf of a managed pool&apos;s memory crashes the process: refused, SIGSEGV</system-out>
        </testcase>
        <testcase name="descriptor/duplicate[mechanism=vmm]" classname="system" time="2.049">
            <system-out>A duplicate of an exported descriptor imports after the original is closed: works</system-out>
        </testcase>
        <testcase name="descriptor/duplicate[mechanism=vmm-host]" classname="system" time="2.045">
            <system-out>A duplicate of an exported descriptor imports after the original is closed: works</system-out>
        </testcase>
        <testcase name="descriptor/limit" classname="system" time="1.906">
            <system-out>An export fails cleanly at the descriptor limit, and works once there is room: works</system-out>
        </testcase>
        <testcase name="descriptor/no-leak[mechanism=ipc]" classname="system" time="2.493">
            <system-out>Sharing and releasing memory over and over leaks no descriptor: works</system-out>
        </testcase>
        <testcase name="descriptor/no-leak[mechanism=vmm]" classname="system" time="2.993">
            <system-out>Sharing and releasing memory over and over leaks no descriptor: works</system-out>
        </testcase>
        <testcase name="descriptor/no-leak[mechanism=vmm-host]" classname="system" time="4.102">
            <system-out>Sharing and releasing memory over and over leaks no descriptor: works</system-out>
        </testcase>
        <testcase name="descriptor/no-leak[mechanism=pool]" classname="system" time="3.227">
            <system-out>Sharing and releasing memory over and over leaks no descriptor: works</system-out>
        </testcase>
        <testcase name="descriptor/one-per-export" classname="system" time="2.082">
            <system-out>Each VMM export opens one descriptor, and an import opens none: works</system-out>
        </testcase>
        <testcase name="device/attributes" classname="system" time="0.321">
            <system-out>A Hopper GPU advertises every way of sharing: works</system-out>
        </testcase>
        <testcase name="device/newer-attribute" classname="system" time="0.544">
            <system-out>An attribute that came with CUDA 13.1 is an invalid value before it: refused, 1</system-out>
        </testcase>
        <testcase name="device/ordinals" classname="system" time="2.009">
            <system-out>Device 0 exists and is current, and an ordinal beyond the count is refused: works</system-out>
        </testcase>
        <testcase name="device/unknown-attribute" classname="system" time="1.698">
            <system-out>Asking for an attribute that the driver lacks fails, and later calls are unharmed: works</system-out>
        </testcase>
        <testcase name="event/across-boundaries[boundary=process]" classname="system" time="2.306">
            <system-out>An event opens in another process only if the two share /dev/shm: works</system-out>
        </testcase>
        <testcase name="event/across-boundaries[boundary=container]" classname="system" time="2.236">
            <system-out>An event opens in another process only if the two share /dev/shm: refused, 205</system-out>
        </testcase>
        <testcase name="event/flags" classname="system" time="1.972">
            <system-out>Only an event made with INTERPROCESS and DISABLE_TIMING can be exported: works</system-out>
        </testcase>
        <testcase name="event/host-waits-for-kernel" classname="system" time="3.116">
            <system-out>cuEventSynchronize on an imported event blocks until the other process&apos;s kernel ends: works</system-out>
        </testcase>
        <testcase name="event/importer-records" classname="system" time="3.003">
            <system-out>The exporter waits for work that the importer recorded: works</system-out>
        </testcase>
        <testcase name="event/importer-side" classname="system" time="2.409">
            <system-out>An imported event can be recorded and opened again, but not timed or exported: works</system-out>
        </testcase>
        <testcase name="event/orders-work[mechanism=ipc]" classname="system" time="3.004">
            <system-out>A shared event orders two processes&apos; work if the record is issued before the wait: works</system-out>
        </testcase>
        <testcase name="event/orders-work[mechanism=vmm]" classname="system" time="2.980">
            <system-out>A shared event orders two processes&apos; work if the record is issued before the wait: works</system-out>
        </testcase>
        <testcase name="event/orders-work[mechanism=vmm-host]" classname="system" time="2.899">
            <system-out>A shared event orders two processes&apos; work if the record is issued before the wait: works</system-out>
        </testcase>
        <testcase name="event/orders-work[mechanism=pool]" classname="system" time="2.806">
            <system-out>A shared event orders two processes&apos; work if the record is issued before the wait: works</system-out>
        </testcase>
        <testcase name="event/other-context[kind=ordinary]" classname="system" time="3.922">
            <system-out>Waiting for an interprocess event from another context of the same process crashes it: works</system-out>
        </testcase>
        <testcase name="event/other-context[kind=interprocess]" classname="system" time="3.527">
            <system-out>Waiting for an interprocess event from another context of the same process crashes it: refused, SIGSEGV</system-out>
        </testcase>
        <testcase name="event/outlives-exporter" classname="system" time="2.331">
            <system-out>An event handle still opens after the event is destroyed, and after its exporter exits: works</system-out>
        </testcase>
        <testcase name="event/wait-before-record" classname="system" time="2.001">
            <system-out>A wait issued before the record waits for nothing, and silently reads stale data: works</system-out>
        </testcase>
        <testcase name="fabric/needs-imex" classname="system" time="1.859">
            <system-out>Fabric handles are advertised, but refused without an IMEX channel: refused, 800</system-out>
        </testcase>
        <testcase name="fabric/pool-is-no-probe" classname="system" time="1.898">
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
        <testcase name="fabric/zeroed-handle" classname="system" time="2.168">
            <system-out>An all-zero fabric handle is refused, with a code that depends on the IMEX set-up: refused, 801</system-out>
        </testcase>
        <testcase name="fork/after-context" classname="system" time="2.280">
            <system-out>A child forked after CUDA was in use cannot use CUDA, and the parent is unharmed: refused, 3</system-out>
        </testcase>
        <testcase name="fork/after-init-only" classname="system" time="0.384">
            <system-out>cuInit alone in the parent is enough to break a forked child: refused, 3</system-out>
        </testcase>
        <testcase name="fork/before-init" classname="system" time="4.113">
            <system-out>A child forked before cuInit can initialise and share, even if the parent asked for the version: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=context,mechanism=pointer]" classname="system" time="3.328">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=process,mechanism=ipc]" classname="system" time="1.819">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=context,mechanism=vmm]" classname="system" time="3.662">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=process,mechanism=vmm]" classname="system" time="1.823">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=context,mechanism=vmm-host]" classname="system" time="3.808">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=process,mechanism=vmm-host]" classname="system" time="2.846">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=process,mechanism=pool]" classname="system" time="2.440">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/exporter-exits[boundary=process,mechanism=ipc]" classname="system" time="3.046">
            <system-out>An import stays usable after the exporter exits: works</system-out>
        </testcase>
        <testcase name="grid/exporter-exits[boundary=process,mechanism=vmm]" classname="system" time="2.821">
            <system-out>An import stays usable after the exporter exits: works</system-out>
        </testcase>
        <testcase name="grid/exporter-exits[boundary=process,mechanism=vmm-host]" classname="system" time="2.514">
            <system-out>An import stays usable after the exporter exits: works</system-out>
        </testcase>
        <testcase name="grid/exporter-exits[boundary=process,mechanism=pool]" classname="system" time="2.955">
            <system-out>An import stays usable after the exporter exits: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=thread,mechanism=pointer]" classname="system" time="2.558">
            <system-out>An import keeps its data after the exporter frees the memory: refused, 1</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=process,mechanism=ipc]" classname="system" time="2.474">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=thread,mechanism=vmm]" classname="system" time="2.594">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=process,mechanism=vmm]" classname="system" time="2.850">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=thread,mechanism=vmm-host]" classname="system" time="2.620">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=process,mechanism=vmm-host]" classname="system" time="2.565">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=process,mechanism=pool]" classname="system" time="2.665">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-killed[boundary=process,mechanism=ipc]" classname="system" time="2.406">
            <system-out>An import stays usable after the exporter is killed: works</system-out>
        </testcase>
        <testcase name="grid/exporter-killed[boundary=process,mechanism=vmm]" classname="system" time="2.915">
            <system-out>An import stays usable after the exporter is killed: works</system-out>
        </testcase>
        <testcase name="grid/exporter-killed[boundary=process,mechanism=vmm-host]" classname="system" time="2.564">
            <system-out>An import stays usable after the exporter is killed: works</system-out>
        </testcase>
        <testcase name="grid/exporter-killed[boundary=process,mechanism=pool]" classname="system" time="2.746">
            <system-out>An import stays usable after the exporter is killed: works</system-out>
        </testcase>
        <testcase name="grid/fork-server[boundary=fork,mechanism=ipc]" classname="system" time="4.363">
            <system-out>A worker forked from a server that never initialised CUDA can import: works</system-out>
        </testcase>
        <testcase name="grid/fork-server[boundary=fork,mechanism=vmm]" classname="system" time="4.789">
            <system-out>A worker forked from a server that never initialised CUDA can import: works</system-out>
        </testcase>
        <testcase name="grid/fork-server[boundary=fork,mechanism=pool]" classname="system" time="4.819">
            <system-out>A worker forked from a server that never initialised CUDA can import: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=process,mechanism=ipc]" classname="system" time="2.653">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=container,mechanism=ipc]" classname="system" time="2.546">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=process,mechanism=vmm]" classname="system" time="2.704">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=container,mechanism=vmm]" classname="system" time="3.108">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=process,mechanism=vmm-host]" classname="system" time="3.062">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=container,mechanism=vmm-host]" classname="system" time="3.099">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=process,mechanism=pool]" classname="system" time="3.072">
            <system-out>Memory that was imported twice survives the first close: refused, 1</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=container,mechanism=pool]" classname="system" time="3.070">
            <system-out>Memory that was imported twice survives the first close: refused, 1</system-out>
        </testcase>
        <testcase name="grid/importer-killed[boundary=process,mechanism=ipc]" classname="system" time="2.831">
            <system-out>The exporter keeps its memory, and can free it, after an importer is killed: works</system-out>
        </testcase>
        <testcase name="grid/importer-killed[boundary=process,mechanism=vmm]" classname="system" time="3.162">
            <system-out>The exporter keeps its memory, and can free it, after an importer is killed: works</system-out>
        </testcase>
        <testcase name="grid/importer-killed[boundary=process,mechanism=vmm-host]" classname="system" time="3.039">
            <system-out>The exporter keeps its memory, and can free it, after an importer is killed: works</system-out>
        </testcase>
        <testcase name="grid/importer-killed[boundary=process,mechanism=pool]" classname="system" time="2.870">
            <system-out>The exporter keeps its memory, and can free it, after an importer is killed: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=context,mechanism=pointer]" classname="system" time="4.222">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=process,mechanism=ipc]" classname="system" time="2.803">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=context,mechanism=vmm]" classname="system" time="4.438">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=process,mechanism=vmm]" classname="system" time="2.428">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=context,mechanism=vmm-host]" classname="system" time="4.361">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=process,mechanism=vmm-host]" classname="system" time="2.654">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=process,mechanism=pool]" classname="system" time="2.813">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/memory-returned[boundary=process,mechanism=ipc]" classname="system" time="0.484">
            <system-out>Shared memory goes back to the device at the last close, and no sooner: works</system-out>
        </testcase>
        <testcase name="grid/memory-returned[boundary=process,mechanism=vmm]" classname="system" time="0.509">
            <system-out>Shared memory goes back to the device at the last close, and no sooner: works</system-out>
        </testcase>
        <testcase name="grid/memory-returned[boundary=process,mechanism=pool]" classname="system" time="0.510">
            <system-out>Shared memory goes back to the device at the last close, and no sooner: works</system-out>
        </testcase>
        <testcase name="grid/re-export[boundary=process,mechanism=ipc]" classname="system" time="2.413">
            <system-out>An importer cannot export what it imported: refused, 1</system-out>
        </testcase>
        <testcase name="grid/re-export[boundary=process,mechanism=vmm]" classname="system" time="3.183">
            <system-out>An importer cannot export what it imported: refused, 1</system-out>
        </testcase>
        <testcase name="grid/re-export[boundary=process,mechanism=vmm-host]" classname="system" time="2.999">
            <system-out>An importer cannot export what it imported: refused, 1</system-out>
        </testcase>
        <testcase name="grid/re-export[boundary=process,mechanism=pool]" classname="system" time="3.114">
            <system-out>An importer cannot export what it imported: refused, 1</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=process,mechanism=ipc]" classname="system" time="3.466">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=container,mechanism=ipc]" classname="system" time="3.320">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=process,mechanism=vmm]" classname="system" time="3.151">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=container,mechanism=vmm]" classname="system" time="3.190">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=process,mechanism=vmm-host]" classname="system" time="3.226">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=container,mechanism=vmm-host]" classname="system" time="3.195">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=process,mechanism=pool]" classname="system" time="3.129">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=container,mechanism=pool]" classname="system" time="2.939">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=pointer]" classname="system" time="2.460">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=pointer]" classname="system" time="3.754">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=pointer]" classname="system" time="2.441">
            <system-out>Each side sees what the other writes: refused, 1</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=pointer]" classname="system" time="2.350">
            <system-out>Each side sees what the other writes: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=pointer]" classname="system" time="2.221">
            <system-out>Each side sees what the other writes: refused, 1</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=ipc]" classname="system" time="1.931">
            <system-out>Each side sees what the other writes: refused, 201</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=ipc]" classname="system" time="3.417">
            <system-out>Each side sees what the other writes: refused, 201</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=ipc]" classname="system" time="2.346">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=ipc]" classname="system" time="2.068">
            <system-out>Each side sees what the other writes: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=ipc]" classname="system" time="2.163">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=vmm]" classname="system" time="2.384">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=vmm]" classname="system" time="3.724">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=vmm]" classname="system" time="2.205">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=vmm]" classname="system" time="2.102">
            <system-out>Each side sees what the other writes: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=vmm]" classname="system" time="2.307">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=vmm-host]" classname="system" time="2.028">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=vmm-host]" classname="system" time="3.720">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=vmm-host]" classname="system" time="2.354">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=vmm-host]" classname="system" time="2.035">
            <system-out>Each side sees what the other writes: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=vmm-host]" classname="system" time="2.205">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=pool]" classname="system" time="2.196">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=pool]" classname="system" time="3.813">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=pool]" classname="system" time="2.449">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=pool]" classname="system" time="2.039">
            <system-out>Each side sees what the other writes: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=pool]" classname="system" time="2.611">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=thread,mechanism=pointer]" classname="system" time="2.604">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=process,mechanism=ipc]" classname="system" time="3.247">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=thread,mechanism=vmm]" classname="system" time="2.606">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=process,mechanism=vmm]" classname="system" time="2.968">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=thread,mechanism=vmm-host]" classname="system" time="2.954">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=process,mechanism=vmm-host]" classname="system" time="3.241">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=process,mechanism=pool]" classname="system" time="2.916">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="host/cpu-as-device" classname="system" time="2.206">
            <system-out>CU_DEVICE_CPU is refused as a device id, and the host cannot be granted access to device memory: refused, 101</system-out>
        </testcase>
        <testcase name="host/hybrid-bandwidth" classname="system" time="0.837">
            <system-out>Memsets, copies and kernels write all of a 2 GiB range that is half device and half host memory: works</system-out>
        </testcase>
        <testcase name="host/hybrid-range" classname="system" time="2.489">
            <system-out>One range can join device and host memory, and the CPU can be granted only the host half: works</system-out>
        </testcase>
        <testcase name="host/hybrid-span" classname="system" time="2.027">
            <system-out>From driver 550.54.14, one memset or copy can span the device half and the host half: works</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemCreate,location=HOST]" classname="system" time="2.110">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: refused, 1</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemCreate,location=HOST_NUMA]" classname="system" time="1.892">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: works</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemCreate,location=HOST_NUMA_CURRENT]" classname="system" time="1.993">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: refused, 1</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemPoolCreate,location=HOST]" classname="system" time="1.645">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: refused, 1</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemPoolCreate,location=HOST_NUMA]" classname="system" time="1.655">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: works</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemPoolCreate,location=HOST_NUMA_CURRENT]" classname="system" time="1.546">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: refused, 1</system-out>
        </testcase>
        <testcase name="host/numa-shared" classname="system" time="1.751">
            <system-out>Another process can import host VMM memory and use it from its CPU: works</system-out>
        </testcase>
        <testcase name="host/numa-without-host-access" classname="system" time="1.493">
            <system-out>A CPU load from host VMM memory crashes if only the GPU was granted access: refused, SIGSEGV</system-out>
        </testcase>
        <testcase name="host/since-12-2" classname="system" time="1.485">
            <system-out>From CUDA 12.2 VMM can allocate host memory, with the same 2 MiB granularity as device memory: works</system-out>
        </testcase>
        <testcase name="init/before-init" classname="system" time="0.305">
            <system-out>Nothing but the version query works before cuInit: refused, 101</system-out>
        </testcase>
        <testcase name="init/no-context" classname="system" time="0.393">
            <system-out>VMM and pools work with no context, while cuMemAlloc, streams and events need one: works</system-out>
        </testcase>
        <testcase name="init/no-visible-device" classname="system" time="0.295">
            <system-out>With CUDA_VISIBLE_DEVICES empty, cuInit fails and the driver stays uninitialised: refused, 100</system-out>
        </testcase>
        <testcase name="ipc/close-own-pointer" classname="system" time="1.411">
            <system-out>The exporter cannot close its own pointer, and trying does no harm: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=device]" classname="system" time="1.343">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: works</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=pitch]" classname="system" time="1.458">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: works</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=managed]" classname="system" time="1.579">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=pinned]" classname="system" time="1.398">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=registered]" classname="system" time="1.746">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=async]" classname="system" time="1.784">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=vmm]" classname="system" time="1.602">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/exporter-exits-before-open" classname="system" time="2.529">
            <system-out>A handle cannot be opened after its exporter has exited: refused, 400</system-out>
        </testcase>
        <testcase name="ipc/exporter-killed-while-open" classname="system" time="2.460">
            <system-out>A killed exporter&apos;s memory stays usable, but its handle opens for no one new: works</system-out>
        </testcase>
        <testcase name="ipc/freed-before-open" classname="system" time="2.883">
            <system-out>A stale handle fails to open, until the address is exported again and it opens the new data: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/freed-while-open" classname="system" time="2.864">
            <system-out>An import that was left open keeps the old data, and does not block the exporter&apos;s next buffer: works</system-out>
        </testcase>
        <testcase name="ipc/handle-kinds-mixed" classname="system" time="2.854">
            <system-out>A memory handle does not open as an event, nor an event handle as memory: refused, 205</system-out>
        </testcase>
        <testcase name="ipc/handles-are-stable" classname="system" time="2.949">
            <system-out>One allocation always exports the same bytes, and another allocation exports different ones: works</system-out>
        </testcase>
        <testcase name="ipc/importer-faults" classname="system" time="4.572">
            <system-out>An importer&apos;s kernel fault spares the exporter, and a reset does not cure the importer: works</system-out>
        </testcase>
        <testcase name="ipc/importer-misuse" classname="system" time="2.876">
            <system-out>An importer can neither export nor free the memory, and trying does no harm: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/interior-pointer" classname="system" time="2.835">
            <system-out>Exporting an interior pointer shares the whole allocation, and the importer gets its base: works</system-out>
        </testcase>
        <testcase name="ipc/null-arguments" classname="system" time="2.699">
            <system-out>Memory and event exports and opens refuse null arguments: works</system-out>
        </testcase>
        <testcase name="ipc/open-flags-and-no-context" classname="system" time="2.875">
            <system-out>Opening a handle needs a current context and exactly the lazy peer access flag: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/open-in-second-context" classname="system" time="4.486">
            <system-out>Only one context in a process can open a handle, though others can copy from the import: refused, 400</system-out>
        </testcase>
        <testcase name="ipc/open-twice" classname="system" time="2.799">
            <system-out>Opening a handle twice gives one address, which lasts until the second close: works</system-out>
        </testcase>
        <testcase name="ipc/open-twice-v1-symbol" classname="system" time="2.926">
            <system-out>The original cuIpcOpenMemHandle symbol refuses a second open: refused, 208</system-out>
        </testcase>
        <testcase name="ipc/pointer-past-end" classname="system" time="2.250">
            <system-out>A pointer beyond the allocation cannot be exported: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/round-trip" classname="system" time="2.690">
            <system-out>A kernel in a second process updates memory through an IPC handle: works</system-out>
        </testcase>
        <testcase name="ipc/same-process" classname="system" time="4.394">
            <system-out>A process cannot open its own handle, in any context: refused, 201</system-out>
        </testcase>
        <testcase name="ipc/sizes[size=4]" classname="system" time="2.628">
            <system-out>An import has exactly the size that was allocated: works</system-out>
        </testcase>
        <testcase name="ipc/sizes[size=40000]" classname="system" time="2.965">
            <system-out>An import has exactly the size that was allocated: works</system-out>
        </testcase>
        <testcase name="ipc/sizes[size=3145728]" classname="system" time="2.705">
            <system-out>An import has exactly the size that was allocated: works</system-out>
        </testcase>
        <testcase name="ipc/small-allocations" classname="system" time="2.873">
            <system-out>Exporting a small allocation exposes its neighbours to the importer&apos;s kernels: works</system-out>
        </testcase>
        <testcase name="ipc/zeroed-handle" classname="system" time="2.887">
            <system-out>An all-zero handle and a null pointer are refused: refused, 1</system-out>
        </testcase>
        <testcase name="isolation/both-are-pid-1" classname="system" time="0.529">
            <system-out>Legacy handles do not open between containers whose processes have the same id, but descriptors do: refused, 201</system-out>
        </testcase>
        <testcase name="isolation/container-exports[mechanism=ipc]" classname="system" time="3.076">
            <system-out>A container can export memory to a process outside it: works</system-out>
        </testcase>
        <testcase name="isolation/container-exports[mechanism=vmm]" classname="system" time="2.748">
            <system-out>A container can export memory to a process outside it: works</system-out>
        </testcase>
        <testcase name="isolation/container-exports[mechanism=vmm-host]" classname="system" time="2.759">
            <system-out>A container can export memory to a process outside it: works</system-out>
        </testcase>
        <testcase name="isolation/container-exports[mechanism=pool]" classname="system" time="3.402">
            <system-out>A container can export memory to a process outside it: works</system-out>
        </testcase>
        <testcase name="isolation/ipc-namespace" classname="system" time="3.138">
            <system-out>Everything can be shared into another IPC namespace: works</system-out>
        </testcase>
        <testcase name="isolation/net-namespace" classname="system" time="2.923">
            <system-out>Everything can be shared into another network namespace: works</system-out>
        </testcase>
        <testcase name="isolation/other-user" classname="system" time="3.115">
            <system-out>Another user can import memory, but not events: refused, 205</system-out>
        </testcase>
        <testcase name="isolation/pid-namespace" classname="system" time="3.329">
            <system-out>Everything can be shared into another PID namespace, if the two process ids differ: works</system-out>
        </testcase>
        <testcase name="isolation/pidfd-across-pid-namespaces" classname="system" time="2.442">
            <system-out>pidfd_getfd cannot take a descriptor from outside the PID namespace: refused, ESRCH</system-out>
        </testcase>
        <testcase name="isolation/private-dev-shm" classname="system" time="2.787">
            <system-out>A private /dev/shm stops events from being shared, but not memory: refused, 205</system-out>
        </testcase>
        <testcase name="isolation/rootless-container" classname="system" time="2.710">
            <system-out>A container with its own PIDs, IPC, network and /dev/shm can import memory, but not events: refused, 205</system-out>
        </testcase>
        <testcase name="lifetime/dead-exporter" classname="system" time="0.488">
            <system-out>A killed exporter&apos;s memory stays allocated until the importer closes it: works</system-out>
        </testcase>
        <testcase name="lifetime/free-memory" classname="system" time="0.333">
            <system-out>An open descriptor holds an allocation&apos;s memory after its handle is released: works</system-out>
        </testcase>
        <testcase name="lifetime/mapping-holds-memory" classname="system" time="0.491">
            <system-out>A forgotten mapping holds the memory after every handle and descriptor is gone: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=device,boundary=thread]" classname="system" time="2.018">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=device,boundary=context]" classname="system" time="3.069">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=pitch,boundary=thread]" classname="system" time="1.959">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=pitch,boundary=context]" classname="system" time="3.038">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=managed,boundary=thread]" classname="system" time="1.624">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=managed,boundary=context]" classname="system" time="2.790">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=pinned,boundary=thread]" classname="system" time="1.662">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=pinned,boundary=context]" classname="system" time="2.817">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=registered,boundary=thread]" classname="system" time="1.596">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=registered,boundary=context]" classname="system" time="2.936">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=async,boundary=thread]" classname="system" time="1.799">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=async,boundary=context]" classname="system" time="2.820">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=vmm,boundary=thread]" classname="system" time="1.760">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=vmm,boundary=context]" classname="system" time="2.917">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/free-async-any-allocator[allocator=cuMemAllocHost]" classname="system" time="1.761">
            <system-out>From driver 595, cuMemFreeAsync also frees pinned and managed memory: refused, 1</system-out>
        </testcase>
        <testcase name="memory/free-async-any-allocator[allocator=cuMemAllocManaged]" classname="system" time="1.725">
            <system-out>From driver 595, cuMemFreeAsync also frees pinned and managed memory: refused, 801</system-out>
        </testcase>
        <testcase name="memory/handle-types[mechanism=ipc]" classname="system" time="1.666">
            <system-out>A pointer&apos;s attributes say which descriptors it can be exported as: works</system-out>
        </testcase>
        <testcase name="memory/handle-types[mechanism=vmm]" classname="system" time="1.573">
            <system-out>A pointer&apos;s attributes say which descriptors it can be exported as: works</system-out>
        </testcase>
        <testcase name="memory/handle-types[mechanism=vmm-host]" classname="system" time="1.888">
            <system-out>A pointer&apos;s attributes say which descriptors it can be exported as: works</system-out>
        </testcase>
        <testcase name="memory/handle-types[mechanism=pool]" classname="system" time="1.706">
            <system-out>A pointer&apos;s attributes say which descriptors it can be exported as: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=device]" classname="system" time="1.645">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=pitch]" classname="system" time="1.460">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=managed]" classname="system" time="1.600">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=pinned]" classname="system" time="1.577">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=registered]" classname="system" time="1.567">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=async]" classname="system" time="1.730">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=vmm]" classname="system" time="1.690">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/pinned-is-mapped" classname="system" time="1.586">
            <system-out>Pinned host memory has one address for the CPU and the GPU: works</system-out>
        </testcase>
        <testcase name="memory/range-of-import[mechanism=ipc]" classname="system" time="1.965">
            <system-out>An address inside an import leads back to its base and size: works</system-out>
        </testcase>
        <testcase name="memory/range-of-import[mechanism=vmm]" classname="system" time="2.145">
            <system-out>An address inside an import leads back to its base and size: works</system-out>
        </testcase>
        <testcase name="memory/range-of-import[mechanism=pool]" classname="system" time="2.510">
            <system-out>An address inside an import leads back to its base and size: works</system-out>
        </testcase>
        <testcase name="memory/range-without-gpu-access" classname="system" time="2.145">
            <system-out>From driver 590, cuMemGetAddressRange knows host memory that only the CPU can reach: refused, 500</system-out>
        </testcase>
        <testcase name="memory/register-twice" classname="system" time="2.075">
            <system-out>Host memory can be registered once in a process, whichever thread asks: refused, 712</system-out>
        </testcase>
        <testcase name="memory/sync-memops" classname="system" time="2.374">
            <system-out>SYNC_MEMOPS can be set on cuMemAlloc memory, but not on a VMM mapping: refused, 801</system-out>
        </testcase>
        <testcase name="mixed-driver/exporter-on-installed" classname="system" time="3.102">
            <system-out>A process on the libcuda under test imports everything from one on the installed libcuda: works</system-out>
        </testcase>
        <testcase name="mixed-driver/importer-counts-references" classname="system" time="2.974">
            <system-out>The importer&apos;s libcuda, not the exporter&apos;s, decides whether pool imports are counted: refused, 1</system-out>
        </testcase>
        <testcase name="mixed-driver/importer-on-installed" classname="system" time="3.097">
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
        <testcase name="multi-gpu/peer-access" classname="system" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>Peer access is enabled once, in one direction, and lets a kernel use another GPU&apos;s memory: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/pool-access" classname="system" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>An importer grants and revokes a pool&apos;s peer access itself, and inherits none: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/vmm-access" classname="system" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>An import is reachable only from the GPUs that were granted access: not tested</system-out>
        </testcase>
        <testcase name="pool/current-pool" classname="system" time="2.524">
            <system-out>cuMemAllocAsync gives shareable memory once a shareable pool is the device&apos;s current pool: works</system-out>
        </testcase>
        <testcase name="pool/describes-itself" classname="system" time="2.878">
            <system-out>From CUDA 13.2, an importer can ask a pool where its memory is: refused, 1</system-out>
        </testcase>
        <testcase name="pool/destroy-import-in-use" classname="system" time="3.146">
            <system-out>An imported pool cannot be destroyed while a pointer from it is imported: refused, 1</system-out>
        </testcase>
        <testcase name="pool/export-pool-first" classname="system" time="2.445">
            <system-out>A pointer can be exported only after its pool, and neither passes for another kind of handle: works</system-out>
        </testcase>
        <testcase name="pool/exporter-killed" classname="system" time="3.825">
            <system-out>A pointer can be imported after the pool&apos;s exporter is killed: works</system-out>
        </testcase>
        <testcase name="pool/free-in-stream-order" classname="system" time="3.541">
            <system-out>An importer can free on a stream, and an event orders the exporter&apos;s free after it: works</system-out>
        </testcase>
        <testcase name="pool/freed-before-import" classname="system" time="3.359">
            <system-out>A pointer still imports, with its data, after the exporter frees it and trims the pool: works</system-out>
        </testcase>
        <testcase name="pool/grant-before-import[grant=before]" classname="system" time="3.284">
            <system-out>Granting the GPU access to an imported host pool before importing a pointer breaks the process&apos;s next pool: refused, 2</system-out>
        </testcase>
        <testcase name="pool/grant-before-import[grant=after]" classname="system" time="3.212">
            <system-out>Granting the GPU access to an imported host pool before importing a pointer breaks the process&apos;s next pool: works</system-out>
        </testcase>
        <testcase name="pool/host-access-is-not-inherited" classname="system" time="3.328">
            <system-out>An importer does not inherit the GPU access that the exporter granted on a host pool: works</system-out>
        </testcase>
        <testcase name="pool/host-numa" classname="system" time="3.329">
            <system-out>An import from a host pool is readable by the CPU, but a later grant does not open it to copies: works</system-out>
        </testcase>
        <testcase name="pool/import-pool-twice" classname="system" time="2.986">
            <system-out>Importing one pool twice gives the same pool: works</system-out>
        </testcase>
        <testcase name="pool/import-twice" classname="system" time="3.142">
            <system-out>From driver 595, a pool pointer that was imported twice needs two frees: refused, 1</system-out>
        </testcase>
        <testcase name="pool/import-twice-host" classname="system" time="2.846">
            <system-out>From driver 595, a host pool&apos;s pointer can be imported twice: refused, 208</system-out>
        </testcase>
        <testcase name="pool/importer-limits" classname="system" time="3.131">
            <system-out>An imported pool cannot allocate, become the device&apos;s pool or be exported: refused, 1</system-out>
        </testcase>
        <testcase name="pool/not-shareable" classname="system" time="2.813">
            <system-out>The default pool, and a pool made with no handle type, cannot be shared: refused, 1</system-out>
        </testcase>
        <testcase name="pool/null-arguments" classname="system" time="2.684">
            <system-out>Pool export and import refuse null arguments and a wrong handle type: works</system-out>
        </testcase>
        <testcase name="pool/round-trip" classname="system" time="3.007">
            <system-out>A second process imports a pool, then a pointer, and its kernel updates the memory: works</system-out>
        </testcase>
        <testcase name="pool/several-pools" classname="system" time="3.034">
            <system-out>Buffers from several pools can be imported side by side: works</system-out>
        </testcase>
        <testcase name="pool/usage-and-trim" classname="system" time="2.744">
            <system-out>A pool counts what is in use, and keeps freed memory up to its threshold until it is trimmed: works</system-out>
        </testcase>
        <testcase name="pool/wrong-pool" classname="system" time="2.352">
            <system-out>Export data is refused if it is all zeros or meets another pool: refused, 1</system-out>
        </testcase>
        <testcase name="process/copy-through-host[boundary=context]" classname="system" time="4.463">
            <system-out>A copy through host memory carries data to any other context or process: works</system-out>
        </testcase>
        <testcase name="process/copy-through-host[boundary=process]" classname="system" time="2.924">
            <system-out>A copy through host memory carries data to any other context or process: works</system-out>
        </testcase>
        <testcase name="process/copy-through-host[boundary=container]" classname="system" time="2.874">
            <system-out>A copy through host memory carries data to any other context or process: works</system-out>
        </testcase>
        <testcase name="process/raw-pointer" classname="system" time="2.690">
            <system-out>Another process cannot use a device pointer: refused, 1</system-out>
        </testcase>
        <testcase name="process/raw-pointer-aliases-own" classname="system" time="3.206">
            <system-out>Two processes that allocate alike get different addresses: refused, 1</system-out>
        </testcase>
        <testcase name="process/raw-pointer-in-kernel" classname="system" time="3.098">
            <system-out>A kernel that uses another process&apos;s pointer faults, and harms only its own process: refused, 700</system-out>
        </testcase>
        <testcase name="race/import-against-last-release[mechanism=vmm]" classname="system" time="3.137">
            <system-out>An import that races the exporter&apos;s last release gets the data, because the descriptor holds it: works</system-out>
        </testcase>
        <testcase name="race/import-against-last-release[mechanism=vmm-host]" classname="system" time="3.208">
            <system-out>An import that races the exporter&apos;s last release gets the data, because the descriptor holds it: works</system-out>
        </testcase>
        <testcase name="race/processes-import-at-once[mechanism=ipc]" classname="system" time="4.182">
            <system-out>Two processes can import and close one export at once, over and over: works</system-out>
        </testcase>
        <testcase name="race/processes-import-at-once[mechanism=vmm]" classname="system" time="4.346">
            <system-out>Two processes can import and close one export at once, over and over: works</system-out>
        </testcase>
        <testcase name="race/processes-import-at-once[mechanism=vmm-host]" classname="system" time="4.951">
            <system-out>Two processes can import and close one export at once, over and over: works</system-out>
        </testcase>
        <testcase name="race/processes-import-at-once[mechanism=pool]" classname="system" time="4.563">
            <system-out>Two processes can import and close one export at once, over and over: works</system-out>
        </testcase>
        <testcase name="race/threads-import-at-once[mechanism=ipc]" classname="system" time="3.525">
            <system-out>Several threads can import, read and close one export at once: works</system-out>
        </testcase>
        <testcase name="race/threads-import-at-once[mechanism=vmm]" classname="system" time="5.217">
            <system-out>Several threads can import, read and close one export at once: works</system-out>
        </testcase>
        <testcase name="race/threads-import-at-once[mechanism=vmm-host]" classname="system" time="6.616">
            <system-out>Several threads can import, read and close one export at once: works</system-out>
        </testcase>
        <testcase name="sync/atomic-counter[mechanism=ipc]" classname="system" time="3.212">
            <system-out>System-scope atomics from many blocks in two processes lose no update: works</system-out>
        </testcase>
        <testcase name="sync/atomic-counter[mechanism=vmm]" classname="system" time="2.667">
            <system-out>System-scope atomics from many blocks in two processes lose no update: works</system-out>
        </testcase>
        <testcase name="sync/atomic-counter[mechanism=pool]" classname="system" time="3.127">
            <system-out>System-scope atomics from many blocks in two processes lose no update: works</system-out>
        </testcase>
        <testcase name="sync/locked-counter[mechanism=ipc]" classname="system" time="2.807">
            <system-out>A spin lock in shared memory lets kernels in two processes take turns: works</system-out>
        </testcase>
        <testcase name="sync/locked-counter[mechanism=vmm]" classname="system" time="2.865">
            <system-out>A spin lock in shared memory lets kernels in two processes take turns: works</system-out>
        </testcase>
        <testcase name="sync/locked-counter[mechanism=pool]" classname="system" time="2.958">
            <system-out>A spin lock in shared memory lets kernels in two processes take turns: works</system-out>
        </testcase>
        <testcase name="sync/racy-counter" classname="system" time="3.077">
            <system-out>Plain increments from many blocks in two processes lose updates: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=process,mechanism=ipc]" classname="system" time="2.979">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=container,mechanism=ipc]" classname="system" time="3.388">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=process,mechanism=vmm]" classname="system" time="3.168">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=container,mechanism=vmm]" classname="system" time="3.018">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=process,mechanism=vmm-host]" classname="system" time="3.182">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=container,mechanism=vmm-host]" classname="system" time="3.186">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/wait-conditions[condition=EQ]" classname="system" time="3.199">
            <system-out>A stream&apos;s wait on a shared word ends only when its condition holds: works</system-out>
        </testcase>
        <testcase name="sync/wait-conditions[condition=GEQ]" classname="system" time="2.892">
            <system-out>A stream&apos;s wait on a shared word ends only when its condition holds: works</system-out>
        </testcase>
        <testcase name="sync/wait-conditions[condition=AND]" classname="system" time="2.639">
            <system-out>A stream&apos;s wait on a shared word ends only when its condition holds: works</system-out>
        </testcase>
        <testcase name="sync/wait-value-needs-fixed-memory[allocator=cuMemAllocAsync]" classname="system" time="2.082">
            <system-out>A stream cannot wait for a value in pool or managed memory: refused, 1</system-out>
        </testcase>
        <testcase name="sync/wait-value-needs-fixed-memory[allocator=cuMemAllocManaged]" classname="system" time="1.908">
            <system-out>A stream cannot wait for a value in pool or managed memory: refused, 1</system-out>
        </testcase>
        <testcase name="thread/attach-needs-context" classname="system" time="1.963">
            <system-out>cuCtxAttach cannot bring a context to another thread: it returns INVALID_CONTEXT there: refused, 201</system-out>
        </testcase>
        <testcase name="thread/capture-blocks-other-thread" classname="system" time="1.614">
            <system-out>A global stream capture forbids allocation in other threads, but not export: refused, 900</system-out>
        </testcase>
        <testcase name="thread/context-destroyed-elsewhere" classname="system" time="2.420">
            <system-out>Destroying a context breaks it for every thread that has it current: refused, 201</system-out>
        </testcase>
        <testcase name="thread/independent-streams" classname="system" time="1.528">
            <system-out>One thread&apos;s kernel runs while another thread&apos;s stream is held up: works</system-out>
        </testcase>
        <testcase name="thread/kernels-at-once[boundary=thread]" classname="system" time="1.283">
            <system-out>Two threads can launch kernels on one buffer at once: works</system-out>
        </testcase>
        <testcase name="thread/kernels-at-once[boundary=context]" classname="system" time="2.336">
            <system-out>Two threads can launch kernels on one buffer at once: works</system-out>
        </testcase>
        <testcase name="thread/mem-info" classname="system" time="2.461">
            <system-out>cuMemGetInfo answers in any thread that has a context, and gives an error in one that has none: works</system-out>
        </testcase>
        <testcase name="thread/migrate" classname="system" time="1.309">
            <system-out>A context moves to another thread, with its memory, when one pops it and the other pushes it: works</system-out>
        </testcase>
        <testcase name="thread/no-current-context" classname="system" time="1.346">
            <system-out>A thread with no current context cannot use a device pointer, though it can query and free it: refused, 201
line 17: from cuModuleLoadData</system-out>
        </testcase>
        <testcase name="thread/one-owner" classname="system" time="1.392">
            <system-out>One thread can make all the calls for others that have no context: works</system-out>
        </testcase>
        <testcase name="thread/own-context" classname="system" time="2.638">
            <system-out>A thread with a context of its own can use and free another thread&apos;s pointer: works</system-out>
        </testcase>
        <testcase name="thread/pointer-across-contexts" classname="system" time="2.580">
            <system-out>Since CUDA 4.0, a copy accepts a pointer from another thread&apos;s context: works</system-out>
        </testcase>
        <testcase name="thread/primary-released" classname="system" time="3.079">
            <system-out>The primary context has one reference count for all threads, and the last release ends it: refused, 201</system-out>
        </testcase>
        <testcase name="thread/primary-reset-elsewhere" classname="system" time="4.582">
            <system-out>One thread&apos;s reset of the primary context frees every thread&apos;s memory: refused, 709</system-out>
        </testcase>
        <testcase name="thread/push-pop-attach" classname="system" time="1.393">
            <system-out>One context can be current in two threads, and each pushes, attaches and pops on its own: works</system-out>
        </testcase>
        <testcase name="thread/push-while-current[symbol=cuCtxPushCurrent]" classname="system" time="1.636">
            <system-out>Since CUDA 4.0, a thread can push a context that is still current in another: refused, 201</system-out>
        </testcase>
        <testcase name="thread/push-while-current[symbol=cuCtxPushCurrent_v2]" classname="system" time="1.659">
            <system-out>Since CUDA 4.0, a thread can push a context that is still current in another: works</system-out>
        </testcase>
        <testcase name="thread/shared-context" classname="system" time="1.478">
            <system-out>A thread with the same context current can use and free another thread&apos;s pointer: works</system-out>
        </testcase>
        <testcase name="thread/vmm-across-contexts" classname="system" time="5.009">
            <system-out>A VMM mapping belongs to the process, and survives a reset of the context that made it: works</system-out>
        </testcase>
        <testcase name="vmm/access-is-per-mapping" classname="system" time="2.020">
            <system-out>An exporter&apos;s read-only access does not bind the importer: works</system-out>
        </testcase>
        <testcase name="vmm/bad-descriptors" classname="system" time="1.975">
            <system-out>Importing a descriptor that is closed or not CUDA&apos;s gives UNKNOWN: refused, 999</system-out>
        </testcase>
        <testcase name="vmm/granularity" classname="system" time="1.323">
            <system-out>An allocation&apos;s size must be a non-zero multiple of the granularity: works</system-out>
        </testcase>
        <testcase name="vmm/handle-types" classname="system" time="2.160">
            <system-out>An allocation can be exported only as a handle type that it was created with: refused, 1</system-out>
        </testcase>
        <testcase name="vmm/map-rules" classname="system" time="2.220">
            <system-out>An import must be mapped, opened to access and unmapped as a whole: works</system-out>
        </testcase>
        <testcase name="vmm/no-access-in-kernel" classname="system" time="2.661">
            <system-out>A kernel faults on a mapping that has no access granted: refused, 700</system-out>
        </testcase>
        <testcase name="vmm/no-access-set" classname="system" time="2.478">
            <system-out>A new mapping refuses copies and memsets until access is granted: works</system-out>
        </testcase>
        <testcase name="vmm/null-arguments" classname="system" time="3.003">
            <system-out>VMM export and import refuse null arguments and unknown flags: works</system-out>
        </testcase>
        <testcase name="vmm/outlives-exporter" classname="system" time="3.046">
            <system-out>A descriptor can be imported after its exporter is killed: works</system-out>
        </testcase>
        <testcase name="vmm/rdma-capable" classname="system" time="3.200">
            <system-out>Memory marked for GPUDirect RDMA can be mapped and shared where the GPU advertises it: works</system-out>
        </testcase>
        <testcase name="vmm/read-only-importer" classname="system" time="3.053">
            <system-out>A read-only mapping can be read but refuses copies into it and memsets: works</system-out>
        </testcase>
        <testcase name="vmm/read-only-in-kernel" classname="system" time="2.905">
            <system-out>A kernel that writes to a read-only mapping faults, and the data is unchanged: refused, 700</system-out>
        </testcase>
        <testcase name="vmm/round-trip" classname="system" time="2.954">
            <system-out>A mapped import works after its descriptor is closed and its handle is released: works</system-out>
        </testcase>
        <testcase name="vmm/same-process-and-re-export" classname="system" time="2.894">
            <system-out>The exporter can import its own descriptor as a new handle, but no import can be exported: works</system-out>
        </testcase>
        <testcase name="vmm/several-allocations" classname="system" time="2.995">
            <system-out>Several allocations can be imported into one range, in any order: works</system-out>
        </testcase>
        <testcase name="vmm/unaligned-map" classname="system" time="2.961">
            <system-out>A mapping that ignores the granularity fails and leaves the range usable: works</system-out>
        </testcase>
        <testcase name="width/attributes" classname="system" time="0.571">
            <system-out>Only a 64-bit process has unified addressing, VMM and pools: works</system-out>
        </testcase>
        <testcase name="width/ipc-export" classname="system" time="3.214">
            <system-out>cuIpcGetMemHandle works in a 64-bit process, and returns INVALID_CONTEXT in a 32-bit one: works</system-out>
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
        <testcase name="width/vmm" classname="system" time="3.059">
            <system-out>VMM export and import work only in a 64-bit process: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-cumem[boundary=process]" classname="system" time="3.178">
            <system-out>NCCL can export a buffer from its proxy thread, and the peer can free the import by its address: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-cumem[boundary=container]" classname="system" time="3.041">
            <system-out>NCCL can export a buffer from its proxy thread, and the peer can free the import by its address: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-host" classname="system" time="3.103">
            <system-out>NCCL can probe for host VMM memory and use it as a channel between CPUs and GPUs: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-legacy" classname="system" time="2.949">
            <system-out>NCCL ranks can register user buffers by legacy IPC and open each other&apos;s: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-same-process" classname="system" time="2.752">
            <system-out>NCCL ranks in one process can map a buffer at a second address with no export: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-shm[boundary=process]" classname="system" time="2.858">
            <system-out>NCCL can fall back to a shared-memory file that both ranks register: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-shm[boundary=container]" classname="system" time="2.735">
            <system-out>NCCL can fall back to a shared-memory file that both ranks register: works</system-out>
        </testcase>
        <testcase name="workloads/pytorch-expandable-segments" classname="system" time="3.265">
            <system-out>PyTorch can share an expandable segment chunk by chunk, through pidfd_getfd: works</system-out>
        </testcase>
        <testcase name="workloads/pytorch-legacy-ipc" classname="system" time="2.825">
            <system-out>PyTorch can send a tensor from inside a cached segment, ordered by an event: works</system-out>
        </testcase>
        <testcase name="workloads/triton-shared-memory[boundary=process]" classname="system" time="3.091">
            <system-out>Triton&apos;s server can register a client&apos;s region, check its size and write a result into it: works</system-out>
        </testcase>
        <testcase name="workloads/triton-shared-memory[boundary=container]" classname="system" time="3.148">
            <system-out>Triton&apos;s server can register a client&apos;s region, check its size and write a result into it: works</system-out>
        </testcase>
        <testcase name="workloads/ucx-legacy" classname="system" time="3.038">
            <system-out>UCX can open an interior pointer&apos;s handle from a progress thread that borrows the primary context: works</system-out>
        </testcase>
        <testcase name="workloads/ucx-pool" classname="system" time="3.153">
            <system-out>UCX can share a pool buffer that it knows only by address, and grant access after the import: works</system-out>
        </testcase>
        <testcase name="workloads/ucx-vmm" classname="system" time="2.900">
            <system-out>UCX can share a VMM buffer that it knows only by address, and keep only the mapping: works</system-out>
        </testcase>
        <testcase name="workloads/vllm-custom-all-reduce" classname="system" time="2.862">
            <system-out>vLLM&apos;s ranks can exchange graph buffers by base handle and offset, and add into each other&apos;s: works</system-out>
        </testcase>
        <testcase name="workloads/vllm-sleep-and-wake" classname="system" time="0.323">
            <system-out>vLLM can give its memory back while asleep, and wake at the same address with its data: works</system-out>
        </testcase>
        <testcase name="import-twice" classname="system" time="2.889">
            <system-out>A pool pointer that was imported twice survives its first free: refused, 1</system-out>
        </testcase>
        <testcase name="open-across-boundaries[boundary=thread]" classname="system" time="2.468">
            <system-out>An IPC handle opens only in another 64-bit process: refused, 201</system-out>
        </testcase>
        <testcase name="open-across-boundaries[boundary=context]" classname="system" time="3.044">
            <system-out>An IPC handle opens only in another 64-bit process: refused, 201</system-out>
        </testcase>
        <testcase name="open-across-boundaries[boundary=process]" classname="system" time="2.081">
            <system-out>An IPC handle opens only in another 64-bit process: works</system-out>
        </testcase>
        <testcase name="round-trip" classname="system" time="2.114">
            <system-out>A second process reads and writes memory through an IPC handle: works</system-out>
        </testcase>
    </testsuite>
    <testsuite name="system-32" tests="1" skipped="1" errors="0" failures="0" time="0.000">
        <properties>
            <property name="simulated" value="false"/>
            <property name="bits" value="32"/>
            <property name="driver" value="535.309.01"/>
            <property name="kernel_driver" value="580.178.04"/>
            <property name="cuda" value="12.2"/>
        </properties>
        <testcase name="the driver is usable" classname="system-32">
            <skipped message="cuInit returned CUDA_ERROR_SYSTEM_DRIVER_MISMATCH (803)">This libcuda does not match the kernel driver. Usually it is older: a stale cuda-compat package on the library path hides the host&apos;s libcuda, or the driver was upgraded with no reboot. Use the libcuda that came with the kernel driver, or a forward-compatibility package from a newer branch.</skipped>
        </testcase>
    </testsuite>
    <testsuite name="590" tests="359" skipped="16" errors="0" failures="0" time="869.221">
        <properties>
            <property name="simulated" value="false"/>
            <property name="bits" value="64"/>
            <property name="driver" value="590.48.01"/>
            <property name="kernel_driver" value="580.178.04"/>
            <property name="cuda" value="13.1"/>
            <property name="gpu" value="NVIDIA H200"/>
        </properties>
        <testcase name="context/module-belongs-to-one" classname="590" time="2.723">
            <system-out>A kernel loaded in one context cannot be launched in another: refused, 400</system-out>
        </testcase>
        <testcase name="context/peer-copy-on-one-gpu" classname="590" time="2.795">
            <system-out>cuMemcpyPeer copies between two contexts on one GPU: works</system-out>
        </testcase>
        <testcase name="context/primary-reset" classname="590" time="4.043">
            <system-out>A reset primary context stays current but dead until it is retained again: works</system-out>
        </testcase>
        <testcase name="context/stack" classname="590" time="4.580">
            <system-out>Contexts on one thread form a stack, and an allocation belongs to the one on top: works</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf[allocator=device]" classname="590" time="1.354">
            <system-out>Device memory exports as a dma-buf, and managed memory does not: works</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf[allocator=vmm]" classname="590" time="1.292">
            <system-out>Device memory exports as a dma-buf, and managed memory does not: works</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf[allocator=managed]" classname="590" time="1.259">
            <system-out>Device memory exports as a dma-buf, and managed memory does not: refused, 1</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf-inside-pool" classname="590" time="1.407">
            <system-out>From driver 590, a dma-buf can start inside a pool allocation: works</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf-of-managed-pool" classname="590" time="2.107">
            <system-out>Asking for a dma-buf of a managed pool&apos;s memory crashes the process: refused, SIGSEGV</system-out>
        </testcase>
        <testcase name="descriptor/duplicate[mechanism=vmm]" classname="590" time="2.161">
            <system-out>A duplicate of an exported descriptor imports after the original is closed: works</system-out>
        </testcase>
        <testcase name="descriptor/duplicate[mechanism=vmm-host]" classname="590" time="2.209">
            <system-out>A duplicate of an exported descriptor imports after the original is closed: works</system-out>
        </testcase>
        <testcase name="descriptor/limit" classname="590" time="2.085">
            <system-out>An export fails cleanly at the descriptor limit, and works once there is room: works</system-out>
        </testcase>
        <testcase name="descriptor/no-leak[mechanism=ipc]" classname="590" time="2.962">
            <system-out>Sharing and releasing memory over and over leaks no descriptor: works</system-out>
        </testcase>
        <testcase name="descriptor/no-leak[mechanism=vmm]" classname="590" time="3.271">
            <system-out>Sharing and releasing memory over and over leaks no descriptor: works</system-out>
        </testcase>
        <testcase name="descriptor/no-leak[mechanism=vmm-host]" classname="590" time="4.084">
            <system-out>Sharing and releasing memory over and over leaks no descriptor: works</system-out>
        </testcase>
        <testcase name="descriptor/no-leak[mechanism=pool]" classname="590" time="3.256">
            <system-out>Sharing and releasing memory over and over leaks no descriptor: works</system-out>
        </testcase>
        <testcase name="descriptor/one-per-export" classname="590" time="2.249">
            <system-out>Each VMM export opens one descriptor, and an import opens none: works</system-out>
        </testcase>
        <testcase name="device/attributes" classname="590" time="0.250">
            <system-out>A Hopper GPU advertises every way of sharing: works</system-out>
        </testcase>
        <testcase name="device/newer-attribute" classname="590" time="0.614">
            <system-out>An attribute that came with CUDA 13.1 is an invalid value before it: works</system-out>
        </testcase>
        <testcase name="device/ordinals" classname="590" time="1.932">
            <system-out>Device 0 exists and is current, and an ordinal beyond the count is refused: works</system-out>
        </testcase>
        <testcase name="device/unknown-attribute" classname="590" time="2.134">
            <system-out>Asking for an attribute that the driver lacks fails, and later calls are unharmed: works</system-out>
        </testcase>
        <testcase name="event/across-boundaries[boundary=process]" classname="590" time="2.086">
            <system-out>An event opens in another process only if the two share /dev/shm: works</system-out>
        </testcase>
        <testcase name="event/across-boundaries[boundary=container]" classname="590" time="2.812">
            <system-out>An event opens in another process only if the two share /dev/shm: refused, 205</system-out>
        </testcase>
        <testcase name="event/flags" classname="590" time="2.561">
            <system-out>Only an event made with INTERPROCESS and DISABLE_TIMING can be exported: works</system-out>
        </testcase>
        <testcase name="event/host-waits-for-kernel" classname="590" time="2.978">
            <system-out>cuEventSynchronize on an imported event blocks until the other process&apos;s kernel ends: works</system-out>
        </testcase>
        <testcase name="event/importer-records" classname="590" time="2.537">
            <system-out>The exporter waits for work that the importer recorded: works</system-out>
        </testcase>
        <testcase name="event/importer-side" classname="590" time="3.069">
            <system-out>An imported event can be recorded and opened again, but not timed or exported: works</system-out>
        </testcase>
        <testcase name="event/orders-work[mechanism=ipc]" classname="590" time="3.029">
            <system-out>A shared event orders two processes&apos; work if the record is issued before the wait: works</system-out>
        </testcase>
        <testcase name="event/orders-work[mechanism=vmm]" classname="590" time="3.043">
            <system-out>A shared event orders two processes&apos; work if the record is issued before the wait: works</system-out>
        </testcase>
        <testcase name="event/orders-work[mechanism=vmm-host]" classname="590" time="2.814">
            <system-out>A shared event orders two processes&apos; work if the record is issued before the wait: works</system-out>
        </testcase>
        <testcase name="event/orders-work[mechanism=pool]" classname="590" time="2.568">
            <system-out>A shared event orders two processes&apos; work if the record is issued before the wait: works</system-out>
        </testcase>
        <testcase name="event/other-context[kind=ordinary]" classname="590" time="3.723">
            <system-out>Waiting for an interprocess event from another context of the same process crashes it: works</system-out>
        </testcase>
        <testcase name="event/other-context[kind=interprocess]" classname="590" time="3.413">
            <system-out>Waiting for an interprocess event from another context of the same process crashes it: refused, SIGSEGV</system-out>
        </testcase>
        <testcase name="event/outlives-exporter" classname="590" time="2.432">
            <system-out>An event handle still opens after the event is destroyed, and after its exporter exits: works</system-out>
        </testcase>
        <testcase name="event/wait-before-record" classname="590" time="2.147">
            <system-out>A wait issued before the record waits for nothing, and silently reads stale data: works</system-out>
        </testcase>
        <testcase name="fabric/needs-imex" classname="590" time="1.860">
            <system-out>Fabric handles are advertised, but refused without an IMEX channel: refused, 800</system-out>
        </testcase>
        <testcase name="fabric/pool-is-no-probe" classname="590" time="1.901">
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
        <testcase name="fabric/zeroed-handle" classname="590" time="2.062">
            <system-out>An all-zero fabric handle is refused, with a code that depends on the IMEX set-up: refused, 801</system-out>
        </testcase>
        <testcase name="fork/after-context" classname="590" time="1.949">
            <system-out>A child forked after CUDA was in use cannot use CUDA, and the parent is unharmed: refused, 3</system-out>
        </testcase>
        <testcase name="fork/after-init-only" classname="590" time="0.467">
            <system-out>cuInit alone in the parent is enough to break a forked child: refused, 3</system-out>
        </testcase>
        <testcase name="fork/before-init" classname="590" time="3.441">
            <system-out>A child forked before cuInit can initialise and share, even if the parent asked for the version: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=context,mechanism=pointer]" classname="590" time="3.836">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=process,mechanism=ipc]" classname="590" time="1.798">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=context,mechanism=vmm]" classname="590" time="3.760">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=process,mechanism=vmm]" classname="590" time="2.272">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=context,mechanism=vmm-host]" classname="590" time="4.170">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=process,mechanism=vmm-host]" classname="590" time="2.305">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=process,mechanism=pool]" classname="590" time="2.711">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/exporter-exits[boundary=process,mechanism=ipc]" classname="590" time="2.890">
            <system-out>An import stays usable after the exporter exits: works</system-out>
        </testcase>
        <testcase name="grid/exporter-exits[boundary=process,mechanism=vmm]" classname="590" time="2.803">
            <system-out>An import stays usable after the exporter exits: works</system-out>
        </testcase>
        <testcase name="grid/exporter-exits[boundary=process,mechanism=vmm-host]" classname="590" time="2.896">
            <system-out>An import stays usable after the exporter exits: works</system-out>
        </testcase>
        <testcase name="grid/exporter-exits[boundary=process,mechanism=pool]" classname="590" time="2.752">
            <system-out>An import stays usable after the exporter exits: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=thread,mechanism=pointer]" classname="590" time="2.481">
            <system-out>An import keeps its data after the exporter frees the memory: refused, 1</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=process,mechanism=ipc]" classname="590" time="2.619">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=thread,mechanism=vmm]" classname="590" time="2.395">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=process,mechanism=vmm]" classname="590" time="3.040">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=thread,mechanism=vmm-host]" classname="590" time="3.002">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=process,mechanism=vmm-host]" classname="590" time="3.079">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=process,mechanism=pool]" classname="590" time="2.567">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-killed[boundary=process,mechanism=ipc]" classname="590" time="3.099">
            <system-out>An import stays usable after the exporter is killed: works</system-out>
        </testcase>
        <testcase name="grid/exporter-killed[boundary=process,mechanism=vmm]" classname="590" time="2.829">
            <system-out>An import stays usable after the exporter is killed: works</system-out>
        </testcase>
        <testcase name="grid/exporter-killed[boundary=process,mechanism=vmm-host]" classname="590" time="2.752">
            <system-out>An import stays usable after the exporter is killed: works</system-out>
        </testcase>
        <testcase name="grid/exporter-killed[boundary=process,mechanism=pool]" classname="590" time="2.775">
            <system-out>An import stays usable after the exporter is killed: works</system-out>
        </testcase>
        <testcase name="grid/fork-server[boundary=fork,mechanism=ipc]" classname="590" time="4.213">
            <system-out>A worker forked from a server that never initialised CUDA can import: works</system-out>
        </testcase>
        <testcase name="grid/fork-server[boundary=fork,mechanism=vmm]" classname="590" time="4.655">
            <system-out>A worker forked from a server that never initialised CUDA can import: works</system-out>
        </testcase>
        <testcase name="grid/fork-server[boundary=fork,mechanism=pool]" classname="590" time="4.943">
            <system-out>A worker forked from a server that never initialised CUDA can import: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=process,mechanism=ipc]" classname="590" time="2.289">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=container,mechanism=ipc]" classname="590" time="2.383">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=process,mechanism=vmm]" classname="590" time="2.715">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=container,mechanism=vmm]" classname="590" time="2.371">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=process,mechanism=vmm-host]" classname="590" time="2.629">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=container,mechanism=vmm-host]" classname="590" time="3.166">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=process,mechanism=pool]" classname="590" time="2.830">
            <system-out>Memory that was imported twice survives the first close: refused, 1</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=container,mechanism=pool]" classname="590" time="3.121">
            <system-out>Memory that was imported twice survives the first close: refused, 1</system-out>
        </testcase>
        <testcase name="grid/importer-killed[boundary=process,mechanism=ipc]" classname="590" time="3.160">
            <system-out>The exporter keeps its memory, and can free it, after an importer is killed: works</system-out>
        </testcase>
        <testcase name="grid/importer-killed[boundary=process,mechanism=vmm]" classname="590" time="3.064">
            <system-out>The exporter keeps its memory, and can free it, after an importer is killed: works</system-out>
        </testcase>
        <testcase name="grid/importer-killed[boundary=process,mechanism=vmm-host]" classname="590" time="2.930">
            <system-out>The exporter keeps its memory, and can free it, after an importer is killed: works</system-out>
        </testcase>
        <testcase name="grid/importer-killed[boundary=process,mechanism=pool]" classname="590" time="3.069">
            <system-out>The exporter keeps its memory, and can free it, after an importer is killed: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=context,mechanism=pointer]" classname="590" time="4.532">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=process,mechanism=ipc]" classname="590" time="2.487">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=context,mechanism=vmm]" classname="590" time="3.967">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=process,mechanism=vmm]" classname="590" time="2.571">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=context,mechanism=vmm-host]" classname="590" time="4.219">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=process,mechanism=vmm-host]" classname="590" time="2.504">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=process,mechanism=pool]" classname="590" time="2.333">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/memory-returned[boundary=process,mechanism=ipc]" classname="590" time="0.483">
            <system-out>Shared memory goes back to the device at the last close, and no sooner: works</system-out>
        </testcase>
        <testcase name="grid/memory-returned[boundary=process,mechanism=vmm]" classname="590" time="0.483">
            <system-out>Shared memory goes back to the device at the last close, and no sooner: works</system-out>
        </testcase>
        <testcase name="grid/memory-returned[boundary=process,mechanism=pool]" classname="590" time="0.480">
            <system-out>Shared memory goes back to the device at the last close, and no sooner: works</system-out>
        </testcase>
        <testcase name="grid/re-export[boundary=process,mechanism=ipc]" classname="590" time="2.462">
            <system-out>An importer cannot export what it imported: refused, 1</system-out>
        </testcase>
        <testcase name="grid/re-export[boundary=process,mechanism=vmm]" classname="590" time="3.234">
            <system-out>An importer cannot export what it imported: refused, 1</system-out>
        </testcase>
        <testcase name="grid/re-export[boundary=process,mechanism=vmm-host]" classname="590" time="3.071">
            <system-out>An importer cannot export what it imported: refused, 1</system-out>
        </testcase>
        <testcase name="grid/re-export[boundary=process,mechanism=pool]" classname="590" time="3.142">
            <system-out>An importer cannot export what it imported: refused, 1</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=process,mechanism=ipc]" classname="590" time="2.876">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=container,mechanism=ipc]" classname="590" time="3.367">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=process,mechanism=vmm]" classname="590" time="3.062">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=container,mechanism=vmm]" classname="590" time="2.973">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=process,mechanism=vmm-host]" classname="590" time="3.289">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=container,mechanism=vmm-host]" classname="590" time="2.622">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=process,mechanism=pool]" classname="590" time="2.459">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=container,mechanism=pool]" classname="590" time="2.601">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=pointer]" classname="590" time="2.218">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=pointer]" classname="590" time="3.825">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=pointer]" classname="590" time="2.191">
            <system-out>Each side sees what the other writes: refused, 1</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=pointer]" classname="590" time="2.262">
            <system-out>Each side sees what the other writes: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=pointer]" classname="590" time="2.211">
            <system-out>Each side sees what the other writes: refused, 1</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=ipc]" classname="590" time="2.030">
            <system-out>Each side sees what the other writes: refused, 201</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=ipc]" classname="590" time="3.631">
            <system-out>Each side sees what the other writes: refused, 201</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=ipc]" classname="590" time="2.185">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=ipc]" classname="590" time="1.976">
            <system-out>Each side sees what the other writes: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=ipc]" classname="590" time="2.419">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=vmm]" classname="590" time="2.058">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=vmm]" classname="590" time="3.239">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=vmm]" classname="590" time="2.002">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=vmm]" classname="590" time="2.073">
            <system-out>Each side sees what the other writes: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=vmm]" classname="590" time="2.181">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=vmm-host]" classname="590" time="2.231">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=vmm-host]" classname="590" time="3.802">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=vmm-host]" classname="590" time="2.139">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=vmm-host]" classname="590" time="2.184">
            <system-out>Each side sees what the other writes: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=vmm-host]" classname="590" time="2.109">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=pool]" classname="590" time="2.406">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=pool]" classname="590" time="4.048">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=pool]" classname="590" time="2.134">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=pool]" classname="590" time="2.203">
            <system-out>Each side sees what the other writes: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=pool]" classname="590" time="2.194">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=thread,mechanism=pointer]" classname="590" time="2.142">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=process,mechanism=ipc]" classname="590" time="2.401">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=thread,mechanism=vmm]" classname="590" time="2.676">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=process,mechanism=vmm]" classname="590" time="2.954">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=thread,mechanism=vmm-host]" classname="590" time="2.856">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=process,mechanism=vmm-host]" classname="590" time="3.137">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=process,mechanism=pool]" classname="590" time="2.727">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="host/cpu-as-device" classname="590" time="2.413">
            <system-out>CU_DEVICE_CPU is refused as a device id, and the host cannot be granted access to device memory: refused, 101</system-out>
        </testcase>
        <testcase name="host/hybrid-bandwidth" classname="590" time="0.823">
            <system-out>Memsets, copies and kernels write all of a 2 GiB range that is half device and half host memory: works</system-out>
        </testcase>
        <testcase name="host/hybrid-range" classname="590" time="2.367">
            <system-out>One range can join device and host memory, and the CPU can be granted only the host half: works</system-out>
        </testcase>
        <testcase name="host/hybrid-span" classname="590" time="2.320">
            <system-out>From driver 550.54.14, one memset or copy can span the device half and the host half: works</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemCreate,location=HOST]" classname="590" time="1.897">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: refused, 1</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemCreate,location=HOST_NUMA]" classname="590" time="1.570">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: works</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemCreate,location=HOST_NUMA_CURRENT]" classname="590" time="1.725">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: refused, 1</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemPoolCreate,location=HOST]" classname="590" time="1.273">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: refused, 1</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemPoolCreate,location=HOST_NUMA]" classname="590" time="1.422">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: works</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemPoolCreate,location=HOST_NUMA_CURRENT]" classname="590" time="1.349">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: refused, 1</system-out>
        </testcase>
        <testcase name="host/numa-shared" classname="590" time="1.570">
            <system-out>Another process can import host VMM memory and use it from its CPU: works</system-out>
        </testcase>
        <testcase name="host/numa-without-host-access" classname="590" time="1.627">
            <system-out>A CPU load from host VMM memory crashes if only the GPU was granted access: refused, SIGSEGV</system-out>
        </testcase>
        <testcase name="host/since-12-2" classname="590" time="1.509">
            <system-out>From CUDA 12.2 VMM can allocate host memory, with the same 2 MiB granularity as device memory: works</system-out>
        </testcase>
        <testcase name="init/before-init" classname="590" time="0.246">
            <system-out>Nothing but the version query works before cuInit: refused, 101</system-out>
        </testcase>
        <testcase name="init/no-context" classname="590" time="0.320">
            <system-out>VMM and pools work with no context, while cuMemAlloc, streams and events need one: works</system-out>
        </testcase>
        <testcase name="init/no-visible-device" classname="590" time="0.181">
            <system-out>With CUDA_VISIBLE_DEVICES empty, cuInit fails and the driver stays uninitialised: refused, 100</system-out>
        </testcase>
        <testcase name="ipc/close-own-pointer" classname="590" time="1.267">
            <system-out>The exporter cannot close its own pointer, and trying does no harm: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=device]" classname="590" time="1.467">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: works</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=pitch]" classname="590" time="1.475">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: works</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=managed]" classname="590" time="1.456">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=pinned]" classname="590" time="1.558">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=registered]" classname="590" time="1.440">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=async]" classname="590" time="1.428">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=vmm]" classname="590" time="1.773">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/exporter-exits-before-open" classname="590" time="2.343">
            <system-out>A handle cannot be opened after its exporter has exited: refused, 400</system-out>
        </testcase>
        <testcase name="ipc/exporter-killed-while-open" classname="590" time="2.702">
            <system-out>A killed exporter&apos;s memory stays usable, but its handle opens for no one new: works</system-out>
        </testcase>
        <testcase name="ipc/freed-before-open" classname="590" time="2.798">
            <system-out>A stale handle fails to open, until the address is exported again and it opens the new data: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/freed-while-open" classname="590" time="2.299">
            <system-out>An import that was left open keeps the old data, and does not block the exporter&apos;s next buffer: works</system-out>
        </testcase>
        <testcase name="ipc/handle-kinds-mixed" classname="590" time="2.678">
            <system-out>A memory handle does not open as an event, nor an event handle as memory: refused, 205</system-out>
        </testcase>
        <testcase name="ipc/handles-are-stable" classname="590" time="2.340">
            <system-out>One allocation always exports the same bytes, and another allocation exports different ones: works</system-out>
        </testcase>
        <testcase name="ipc/importer-faults" classname="590" time="4.914">
            <system-out>An importer&apos;s kernel fault spares the exporter, and a reset does not cure the importer: works</system-out>
        </testcase>
        <testcase name="ipc/importer-misuse" classname="590" time="3.074">
            <system-out>An importer can neither export nor free the memory, and trying does no harm: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/interior-pointer" classname="590" time="2.882">
            <system-out>Exporting an interior pointer shares the whole allocation, and the importer gets its base: works</system-out>
        </testcase>
        <testcase name="ipc/null-arguments" classname="590" time="2.734">
            <system-out>Memory and event exports and opens refuse null arguments: works</system-out>
        </testcase>
        <testcase name="ipc/open-flags-and-no-context" classname="590" time="2.883">
            <system-out>Opening a handle needs a current context and exactly the lazy peer access flag: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/open-in-second-context" classname="590" time="4.088">
            <system-out>Only one context in a process can open a handle, though others can copy from the import: refused, 400</system-out>
        </testcase>
        <testcase name="ipc/open-twice" classname="590" time="2.893">
            <system-out>Opening a handle twice gives one address, which lasts until the second close: works</system-out>
        </testcase>
        <testcase name="ipc/open-twice-v1-symbol" classname="590" time="2.730">
            <system-out>The original cuIpcOpenMemHandle symbol refuses a second open: refused, 208</system-out>
        </testcase>
        <testcase name="ipc/pointer-past-end" classname="590" time="1.874">
            <system-out>A pointer beyond the allocation cannot be exported: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/round-trip" classname="590" time="2.708">
            <system-out>A kernel in a second process updates memory through an IPC handle: works</system-out>
        </testcase>
        <testcase name="ipc/same-process" classname="590" time="4.033">
            <system-out>A process cannot open its own handle, in any context: refused, 201</system-out>
        </testcase>
        <testcase name="ipc/sizes[size=4]" classname="590" time="2.810">
            <system-out>An import has exactly the size that was allocated: works</system-out>
        </testcase>
        <testcase name="ipc/sizes[size=40000]" classname="590" time="2.851">
            <system-out>An import has exactly the size that was allocated: works</system-out>
        </testcase>
        <testcase name="ipc/sizes[size=3145728]" classname="590" time="2.760">
            <system-out>An import has exactly the size that was allocated: works</system-out>
        </testcase>
        <testcase name="ipc/small-allocations" classname="590" time="2.642">
            <system-out>Exporting a small allocation exposes its neighbours to the importer&apos;s kernels: works</system-out>
        </testcase>
        <testcase name="ipc/zeroed-handle" classname="590" time="2.447">
            <system-out>An all-zero handle and a null pointer are refused: refused, 1</system-out>
        </testcase>
        <testcase name="isolation/both-are-pid-1" classname="590" time="0.521">
            <system-out>Legacy handles do not open between containers whose processes have the same id, but descriptors do: refused, 201</system-out>
        </testcase>
        <testcase name="isolation/container-exports[mechanism=ipc]" classname="590" time="2.301">
            <system-out>A container can export memory to a process outside it: works</system-out>
        </testcase>
        <testcase name="isolation/container-exports[mechanism=vmm]" classname="590" time="2.545">
            <system-out>A container can export memory to a process outside it: works</system-out>
        </testcase>
        <testcase name="isolation/container-exports[mechanism=vmm-host]" classname="590" time="2.809">
            <system-out>A container can export memory to a process outside it: works</system-out>
        </testcase>
        <testcase name="isolation/container-exports[mechanism=pool]" classname="590" time="2.702">
            <system-out>A container can export memory to a process outside it: works</system-out>
        </testcase>
        <testcase name="isolation/ipc-namespace" classname="590" time="2.961">
            <system-out>Everything can be shared into another IPC namespace: works</system-out>
        </testcase>
        <testcase name="isolation/net-namespace" classname="590" time="3.036">
            <system-out>Everything can be shared into another network namespace: works</system-out>
        </testcase>
        <testcase name="isolation/other-user" classname="590" time="2.706">
            <system-out>Another user can import memory, but not events: refused, 205</system-out>
        </testcase>
        <testcase name="isolation/pid-namespace" classname="590" time="2.901">
            <system-out>Everything can be shared into another PID namespace, if the two process ids differ: works</system-out>
        </testcase>
        <testcase name="isolation/pidfd-across-pid-namespaces" classname="590" time="2.532">
            <system-out>pidfd_getfd cannot take a descriptor from outside the PID namespace: refused, ESRCH</system-out>
        </testcase>
        <testcase name="isolation/private-dev-shm" classname="590" time="2.598">
            <system-out>A private /dev/shm stops events from being shared, but not memory: refused, 205</system-out>
        </testcase>
        <testcase name="isolation/rootless-container" classname="590" time="2.261">
            <system-out>A container with its own PIDs, IPC, network and /dev/shm can import memory, but not events: refused, 205</system-out>
        </testcase>
        <testcase name="lifetime/dead-exporter" classname="590" time="0.470">
            <system-out>A killed exporter&apos;s memory stays allocated until the importer closes it: works</system-out>
        </testcase>
        <testcase name="lifetime/free-memory" classname="590" time="0.301">
            <system-out>An open descriptor holds an allocation&apos;s memory after its handle is released: works</system-out>
        </testcase>
        <testcase name="lifetime/mapping-holds-memory" classname="590" time="0.469">
            <system-out>A forgotten mapping holds the memory after every handle and descriptor is gone: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=device,boundary=thread]" classname="590" time="1.888">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=device,boundary=context]" classname="590" time="3.023">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=pitch,boundary=thread]" classname="590" time="1.687">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=pitch,boundary=context]" classname="590" time="2.738">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=managed,boundary=thread]" classname="590" time="1.702">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=managed,boundary=context]" classname="590" time="2.839">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=pinned,boundary=thread]" classname="590" time="1.349">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=pinned,boundary=context]" classname="590" time="2.801">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=registered,boundary=thread]" classname="590" time="1.690">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=registered,boundary=context]" classname="590" time="2.667">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=async,boundary=thread]" classname="590" time="1.747">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=async,boundary=context]" classname="590" time="2.472">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=vmm,boundary=thread]" classname="590" time="1.547">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=vmm,boundary=context]" classname="590" time="2.729">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/free-async-any-allocator[allocator=cuMemAllocHost]" classname="590" time="1.622">
            <system-out>From driver 595, cuMemFreeAsync also frees pinned and managed memory: refused, 1</system-out>
        </testcase>
        <testcase name="memory/free-async-any-allocator[allocator=cuMemAllocManaged]" classname="590" time="1.600">
            <system-out>From driver 595, cuMemFreeAsync also frees pinned and managed memory: refused, 801</system-out>
        </testcase>
        <testcase name="memory/handle-types[mechanism=ipc]" classname="590" time="1.580">
            <system-out>A pointer&apos;s attributes say which descriptors it can be exported as: works</system-out>
        </testcase>
        <testcase name="memory/handle-types[mechanism=vmm]" classname="590" time="1.690">
            <system-out>A pointer&apos;s attributes say which descriptors it can be exported as: works</system-out>
        </testcase>
        <testcase name="memory/handle-types[mechanism=vmm-host]" classname="590" time="1.453">
            <system-out>A pointer&apos;s attributes say which descriptors it can be exported as: works</system-out>
        </testcase>
        <testcase name="memory/handle-types[mechanism=pool]" classname="590" time="1.407">
            <system-out>A pointer&apos;s attributes say which descriptors it can be exported as: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=device]" classname="590" time="1.483">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=pitch]" classname="590" time="1.385">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=managed]" classname="590" time="1.401">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=pinned]" classname="590" time="1.495">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=registered]" classname="590" time="1.557">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=async]" classname="590" time="1.907">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=vmm]" classname="590" time="1.598">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/pinned-is-mapped" classname="590" time="1.598">
            <system-out>Pinned host memory has one address for the CPU and the GPU: works</system-out>
        </testcase>
        <testcase name="memory/range-of-import[mechanism=ipc]" classname="590" time="2.010">
            <system-out>An address inside an import leads back to its base and size: works</system-out>
        </testcase>
        <testcase name="memory/range-of-import[mechanism=vmm]" classname="590" time="2.174">
            <system-out>An address inside an import leads back to its base and size: works</system-out>
        </testcase>
        <testcase name="memory/range-of-import[mechanism=pool]" classname="590" time="2.179">
            <system-out>An address inside an import leads back to its base and size: works</system-out>
        </testcase>
        <testcase name="memory/range-without-gpu-access" classname="590" time="2.367">
            <system-out>From driver 590, cuMemGetAddressRange knows host memory that only the CPU can reach: works</system-out>
        </testcase>
        <testcase name="memory/register-twice" classname="590" time="1.972">
            <system-out>Host memory can be registered once in a process, whichever thread asks: refused, 712</system-out>
        </testcase>
        <testcase name="memory/sync-memops" classname="590" time="2.229">
            <system-out>SYNC_MEMOPS can be set on cuMemAlloc memory, but not on a VMM mapping: refused, 801</system-out>
        </testcase>
        <testcase name="mixed-driver/exporter-on-installed" classname="590" time="2.506">
            <system-out>A process on the libcuda under test imports everything from one on the installed libcuda: works</system-out>
        </testcase>
        <testcase name="mixed-driver/importer-counts-references" classname="590" time="2.604">
            <system-out>The importer&apos;s libcuda, not the exporter&apos;s, decides whether pool imports are counted: refused, 1</system-out>
        </testcase>
        <testcase name="mixed-driver/importer-on-installed" classname="590" time="2.912">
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
        <testcase name="multi-gpu/peer-access" classname="590" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>Peer access is enabled once, in one direction, and lets a kernel use another GPU&apos;s memory: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/pool-access" classname="590" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>An importer grants and revokes a pool&apos;s peer access itself, and inherits none: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/vmm-access" classname="590" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>An import is reachable only from the GPUs that were granted access: not tested</system-out>
        </testcase>
        <testcase name="pool/current-pool" classname="590" time="2.497">
            <system-out>cuMemAllocAsync gives shareable memory once a shareable pool is the device&apos;s current pool: works</system-out>
        </testcase>
        <testcase name="pool/describes-itself" classname="590" time="2.353">
            <system-out>From CUDA 13.2, an importer can ask a pool where its memory is: refused, 1</system-out>
        </testcase>
        <testcase name="pool/destroy-import-in-use" classname="590" time="2.929">
            <system-out>An imported pool cannot be destroyed while a pointer from it is imported: refused, 1</system-out>
        </testcase>
        <testcase name="pool/export-pool-first" classname="590" time="2.735">
            <system-out>A pointer can be exported only after its pool, and neither passes for another kind of handle: works</system-out>
        </testcase>
        <testcase name="pool/exporter-killed" classname="590" time="3.446">
            <system-out>A pointer can be imported after the pool&apos;s exporter is killed: works</system-out>
        </testcase>
        <testcase name="pool/free-in-stream-order" classname="590" time="3.203">
            <system-out>An importer can free on a stream, and an event orders the exporter&apos;s free after it: works</system-out>
        </testcase>
        <testcase name="pool/freed-before-import" classname="590" time="2.753">
            <system-out>A pointer still imports, with its data, after the exporter frees it and trims the pool: works</system-out>
        </testcase>
        <testcase name="pool/grant-before-import[grant=before]" classname="590" time="3.317">
            <system-out>Granting the GPU access to an imported host pool before importing a pointer breaks the process&apos;s next pool: refused, 2</system-out>
        </testcase>
        <testcase name="pool/grant-before-import[grant=after]" classname="590" time="3.253">
            <system-out>Granting the GPU access to an imported host pool before importing a pointer breaks the process&apos;s next pool: works</system-out>
        </testcase>
        <testcase name="pool/host-access-is-not-inherited" classname="590" time="2.657">
            <system-out>An importer does not inherit the GPU access that the exporter granted on a host pool: works</system-out>
        </testcase>
        <testcase name="pool/host-numa" classname="590" time="3.139">
            <system-out>An import from a host pool is readable by the CPU, but a later grant does not open it to copies: works</system-out>
        </testcase>
        <testcase name="pool/import-pool-twice" classname="590" time="3.075">
            <system-out>Importing one pool twice gives the same pool: works</system-out>
        </testcase>
        <testcase name="pool/import-twice" classname="590" time="2.939">
            <system-out>From driver 595, a pool pointer that was imported twice needs two frees: refused, 1</system-out>
        </testcase>
        <testcase name="pool/import-twice-host" classname="590" time="3.265">
            <system-out>From driver 595, a host pool&apos;s pointer can be imported twice: refused, 208</system-out>
        </testcase>
        <testcase name="pool/importer-limits" classname="590" time="2.921">
            <system-out>An imported pool cannot allocate, become the device&apos;s pool or be exported: refused, 1</system-out>
        </testcase>
        <testcase name="pool/not-shareable" classname="590" time="2.754">
            <system-out>The default pool, and a pool made with no handle type, cannot be shared: refused, 1</system-out>
        </testcase>
        <testcase name="pool/null-arguments" classname="590" time="2.823">
            <system-out>Pool export and import refuse null arguments and a wrong handle type: works</system-out>
        </testcase>
        <testcase name="pool/round-trip" classname="590" time="2.859">
            <system-out>A second process imports a pool, then a pointer, and its kernel updates the memory: works</system-out>
        </testcase>
        <testcase name="pool/several-pools" classname="590" time="2.924">
            <system-out>Buffers from several pools can be imported side by side: works</system-out>
        </testcase>
        <testcase name="pool/usage-and-trim" classname="590" time="2.657">
            <system-out>A pool counts what is in use, and keeps freed memory up to its threshold until it is trimmed: works</system-out>
        </testcase>
        <testcase name="pool/wrong-pool" classname="590" time="2.828">
            <system-out>Export data is refused if it is all zeros or meets another pool: refused, 1</system-out>
        </testcase>
        <testcase name="process/copy-through-host[boundary=context]" classname="590" time="5.346">
            <system-out>A copy through host memory carries data to any other context or process: works</system-out>
        </testcase>
        <testcase name="process/copy-through-host[boundary=process]" classname="590" time="2.437">
            <system-out>A copy through host memory carries data to any other context or process: works</system-out>
        </testcase>
        <testcase name="process/copy-through-host[boundary=container]" classname="590" time="2.727">
            <system-out>A copy through host memory carries data to any other context or process: works</system-out>
        </testcase>
        <testcase name="process/raw-pointer" classname="590" time="3.064">
            <system-out>Another process cannot use a device pointer: refused, 1</system-out>
        </testcase>
        <testcase name="process/raw-pointer-aliases-own" classname="590" time="3.072">
            <system-out>Two processes that allocate alike get different addresses: refused, 1</system-out>
        </testcase>
        <testcase name="process/raw-pointer-in-kernel" classname="590" time="3.609">
            <system-out>A kernel that uses another process&apos;s pointer faults, and harms only its own process: refused, 700</system-out>
        </testcase>
        <testcase name="race/import-against-last-release[mechanism=vmm]" classname="590" time="3.512">
            <system-out>An import that races the exporter&apos;s last release gets the data, because the descriptor holds it: works</system-out>
        </testcase>
        <testcase name="race/import-against-last-release[mechanism=vmm-host]" classname="590" time="3.790">
            <system-out>An import that races the exporter&apos;s last release gets the data, because the descriptor holds it: works</system-out>
        </testcase>
        <testcase name="race/processes-import-at-once[mechanism=ipc]" classname="590" time="3.450">
            <system-out>Two processes can import and close one export at once, over and over: works</system-out>
        </testcase>
        <testcase name="race/processes-import-at-once[mechanism=vmm]" classname="590" time="4.412">
            <system-out>Two processes can import and close one export at once, over and over: works</system-out>
        </testcase>
        <testcase name="race/processes-import-at-once[mechanism=vmm-host]" classname="590" time="4.999">
            <system-out>Two processes can import and close one export at once, over and over: works</system-out>
        </testcase>
        <testcase name="race/processes-import-at-once[mechanism=pool]" classname="590" time="4.246">
            <system-out>Two processes can import and close one export at once, over and over: works</system-out>
        </testcase>
        <testcase name="race/threads-import-at-once[mechanism=ipc]" classname="590" time="3.561">
            <system-out>Several threads can import, read and close one export at once: works</system-out>
        </testcase>
        <testcase name="race/threads-import-at-once[mechanism=vmm]" classname="590" time="4.926">
            <system-out>Several threads can import, read and close one export at once: works</system-out>
        </testcase>
        <testcase name="race/threads-import-at-once[mechanism=vmm-host]" classname="590" time="6.030">
            <system-out>Several threads can import, read and close one export at once: works</system-out>
        </testcase>
        <testcase name="sync/atomic-counter[mechanism=ipc]" classname="590" time="3.227">
            <system-out>System-scope atomics from many blocks in two processes lose no update: works</system-out>
        </testcase>
        <testcase name="sync/atomic-counter[mechanism=vmm]" classname="590" time="3.078">
            <system-out>System-scope atomics from many blocks in two processes lose no update: works</system-out>
        </testcase>
        <testcase name="sync/atomic-counter[mechanism=pool]" classname="590" time="2.769">
            <system-out>System-scope atomics from many blocks in two processes lose no update: works</system-out>
        </testcase>
        <testcase name="sync/locked-counter[mechanism=ipc]" classname="590" time="2.819">
            <system-out>A spin lock in shared memory lets kernels in two processes take turns: works</system-out>
        </testcase>
        <testcase name="sync/locked-counter[mechanism=vmm]" classname="590" time="2.976">
            <system-out>A spin lock in shared memory lets kernels in two processes take turns: works</system-out>
        </testcase>
        <testcase name="sync/locked-counter[mechanism=pool]" classname="590" time="2.657">
            <system-out>A spin lock in shared memory lets kernels in two processes take turns: works</system-out>
        </testcase>
        <testcase name="sync/racy-counter" classname="590" time="3.008">
            <system-out>Plain increments from many blocks in two processes lose updates: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=process,mechanism=ipc]" classname="590" time="2.828">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=container,mechanism=ipc]" classname="590" time="3.741">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=process,mechanism=vmm]" classname="590" time="3.635">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=container,mechanism=vmm]" classname="590" time="3.201">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=process,mechanism=vmm-host]" classname="590" time="3.288">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=container,mechanism=vmm-host]" classname="590" time="3.183">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/wait-conditions[condition=EQ]" classname="590" time="2.841">
            <system-out>A stream&apos;s wait on a shared word ends only when its condition holds: works</system-out>
        </testcase>
        <testcase name="sync/wait-conditions[condition=GEQ]" classname="590" time="3.124">
            <system-out>A stream&apos;s wait on a shared word ends only when its condition holds: works</system-out>
        </testcase>
        <testcase name="sync/wait-conditions[condition=AND]" classname="590" time="3.015">
            <system-out>A stream&apos;s wait on a shared word ends only when its condition holds: works</system-out>
        </testcase>
        <testcase name="sync/wait-value-needs-fixed-memory[allocator=cuMemAllocAsync]" classname="590" time="2.030">
            <system-out>A stream cannot wait for a value in pool or managed memory: refused, 1</system-out>
        </testcase>
        <testcase name="sync/wait-value-needs-fixed-memory[allocator=cuMemAllocManaged]" classname="590" time="1.871">
            <system-out>A stream cannot wait for a value in pool or managed memory: refused, 1</system-out>
        </testcase>
        <testcase name="thread/attach-needs-context" classname="590" time="1.745">
            <system-out>cuCtxAttach cannot bring a context to another thread: it returns INVALID_CONTEXT there: refused, 201</system-out>
        </testcase>
        <testcase name="thread/capture-blocks-other-thread" classname="590" time="1.662">
            <system-out>A global stream capture forbids allocation in other threads, but not export: refused, 900</system-out>
        </testcase>
        <testcase name="thread/context-destroyed-elsewhere" classname="590" time="2.451">
            <system-out>Destroying a context breaks it for every thread that has it current: refused, 201</system-out>
        </testcase>
        <testcase name="thread/independent-streams" classname="590" time="1.521">
            <system-out>One thread&apos;s kernel runs while another thread&apos;s stream is held up: works</system-out>
        </testcase>
        <testcase name="thread/kernels-at-once[boundary=thread]" classname="590" time="1.273">
            <system-out>Two threads can launch kernels on one buffer at once: works</system-out>
        </testcase>
        <testcase name="thread/kernels-at-once[boundary=context]" classname="590" time="2.329">
            <system-out>Two threads can launch kernels on one buffer at once: works</system-out>
        </testcase>
        <testcase name="thread/mem-info" classname="590" time="2.528">
            <system-out>cuMemGetInfo answers in any thread that has a context, and gives an error in one that has none: works</system-out>
        </testcase>
        <testcase name="thread/migrate" classname="590" time="1.224">
            <system-out>A context moves to another thread, with its memory, when one pops it and the other pushes it: works</system-out>
        </testcase>
        <testcase name="thread/no-current-context" classname="590" time="1.464">
            <system-out>A thread with no current context cannot use a device pointer, though it can query and free it: refused, 201
line 17: from cuModuleLoadData</system-out>
        </testcase>
        <testcase name="thread/one-owner" classname="590" time="1.304">
            <system-out>One thread can make all the calls for others that have no context: works</system-out>
        </testcase>
        <testcase name="thread/own-context" classname="590" time="2.351">
            <system-out>A thread with a context of its own can use and free another thread&apos;s pointer: works</system-out>
        </testcase>
        <testcase name="thread/pointer-across-contexts" classname="590" time="2.569">
            <system-out>Since CUDA 4.0, a copy accepts a pointer from another thread&apos;s context: works</system-out>
        </testcase>
        <testcase name="thread/primary-released" classname="590" time="2.589">
            <system-out>The primary context has one reference count for all threads, and the last release ends it: refused, 201</system-out>
        </testcase>
        <testcase name="thread/primary-reset-elsewhere" classname="590" time="4.371">
            <system-out>One thread&apos;s reset of the primary context frees every thread&apos;s memory: refused, 709</system-out>
        </testcase>
        <testcase name="thread/push-pop-attach" classname="590" time="1.430">
            <system-out>One context can be current in two threads, and each pushes, attaches and pops on its own: works</system-out>
        </testcase>
        <testcase name="thread/push-while-current[symbol=cuCtxPushCurrent]" classname="590" time="1.537">
            <system-out>Since CUDA 4.0, a thread can push a context that is still current in another: refused, 201</system-out>
        </testcase>
        <testcase name="thread/push-while-current[symbol=cuCtxPushCurrent_v2]" classname="590" time="1.378">
            <system-out>Since CUDA 4.0, a thread can push a context that is still current in another: works</system-out>
        </testcase>
        <testcase name="thread/shared-context" classname="590" time="1.562">
            <system-out>A thread with the same context current can use and free another thread&apos;s pointer: works</system-out>
        </testcase>
        <testcase name="thread/vmm-across-contexts" classname="590" time="5.058">
            <system-out>A VMM mapping belongs to the process, and survives a reset of the context that made it: works</system-out>
        </testcase>
        <testcase name="vmm/access-is-per-mapping" classname="590" time="1.984">
            <system-out>An exporter&apos;s read-only access does not bind the importer: works</system-out>
        </testcase>
        <testcase name="vmm/bad-descriptors" classname="590" time="1.982">
            <system-out>Importing a descriptor that is closed or not CUDA&apos;s gives UNKNOWN: refused, 999</system-out>
        </testcase>
        <testcase name="vmm/granularity" classname="590" time="1.719">
            <system-out>An allocation&apos;s size must be a non-zero multiple of the granularity: works</system-out>
        </testcase>
        <testcase name="vmm/handle-types" classname="590" time="1.930">
            <system-out>An allocation can be exported only as a handle type that it was created with: refused, 1</system-out>
        </testcase>
        <testcase name="vmm/map-rules" classname="590" time="2.015">
            <system-out>An import must be mapped, opened to access and unmapped as a whole: works</system-out>
        </testcase>
        <testcase name="vmm/no-access-in-kernel" classname="590" time="2.487">
            <system-out>A kernel faults on a mapping that has no access granted: refused, 700</system-out>
        </testcase>
        <testcase name="vmm/no-access-set" classname="590" time="2.431">
            <system-out>A new mapping refuses copies and memsets until access is granted: works</system-out>
        </testcase>
        <testcase name="vmm/null-arguments" classname="590" time="2.742">
            <system-out>VMM export and import refuse null arguments and unknown flags: works</system-out>
        </testcase>
        <testcase name="vmm/outlives-exporter" classname="590" time="3.275">
            <system-out>A descriptor can be imported after its exporter is killed: works</system-out>
        </testcase>
        <testcase name="vmm/rdma-capable" classname="590" time="2.755">
            <system-out>Memory marked for GPUDirect RDMA can be mapped and shared where the GPU advertises it: works</system-out>
        </testcase>
        <testcase name="vmm/read-only-importer" classname="590" time="2.853">
            <system-out>A read-only mapping can be read but refuses copies into it and memsets: works</system-out>
        </testcase>
        <testcase name="vmm/read-only-in-kernel" classname="590" time="2.816">
            <system-out>A kernel that writes to a read-only mapping faults, and the data is unchanged: refused, 700</system-out>
        </testcase>
        <testcase name="vmm/round-trip" classname="590" time="2.937">
            <system-out>A mapped import works after its descriptor is closed and its handle is released: works</system-out>
        </testcase>
        <testcase name="vmm/same-process-and-re-export" classname="590" time="2.988">
            <system-out>The exporter can import its own descriptor as a new handle, but no import can be exported: works</system-out>
        </testcase>
        <testcase name="vmm/several-allocations" classname="590" time="2.878">
            <system-out>Several allocations can be imported into one range, in any order: works</system-out>
        </testcase>
        <testcase name="vmm/unaligned-map" classname="590" time="2.803">
            <system-out>A mapping that ignores the granularity fails and leaves the range usable: works</system-out>
        </testcase>
        <testcase name="width/attributes" classname="590" time="0.251">
            <system-out>Only a 64-bit process has unified addressing, VMM and pools: works</system-out>
        </testcase>
        <testcase name="width/ipc-export" classname="590" time="2.880">
            <system-out>cuIpcGetMemHandle works in a 64-bit process, and returns INVALID_CONTEXT in a 32-bit one: works</system-out>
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
        <testcase name="width/vmm" classname="590" time="2.963">
            <system-out>VMM export and import work only in a 64-bit process: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-cumem[boundary=process]" classname="590" time="3.024">
            <system-out>NCCL can export a buffer from its proxy thread, and the peer can free the import by its address: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-cumem[boundary=container]" classname="590" time="2.885">
            <system-out>NCCL can export a buffer from its proxy thread, and the peer can free the import by its address: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-host" classname="590" time="2.765">
            <system-out>NCCL can probe for host VMM memory and use it as a channel between CPUs and GPUs: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-legacy" classname="590" time="3.080">
            <system-out>NCCL ranks can register user buffers by legacy IPC and open each other&apos;s: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-same-process" classname="590" time="2.617">
            <system-out>NCCL ranks in one process can map a buffer at a second address with no export: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-shm[boundary=process]" classname="590" time="2.689">
            <system-out>NCCL can fall back to a shared-memory file that both ranks register: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-shm[boundary=container]" classname="590" time="2.840">
            <system-out>NCCL can fall back to a shared-memory file that both ranks register: works</system-out>
        </testcase>
        <testcase name="workloads/pytorch-expandable-segments" classname="590" time="2.996">
            <system-out>PyTorch can share an expandable segment chunk by chunk, through pidfd_getfd: works</system-out>
        </testcase>
        <testcase name="workloads/pytorch-legacy-ipc" classname="590" time="2.987">
            <system-out>PyTorch can send a tensor from inside a cached segment, ordered by an event: works</system-out>
        </testcase>
        <testcase name="workloads/triton-shared-memory[boundary=process]" classname="590" time="2.892">
            <system-out>Triton&apos;s server can register a client&apos;s region, check its size and write a result into it: works</system-out>
        </testcase>
        <testcase name="workloads/triton-shared-memory[boundary=container]" classname="590" time="2.913">
            <system-out>Triton&apos;s server can register a client&apos;s region, check its size and write a result into it: works</system-out>
        </testcase>
        <testcase name="workloads/ucx-legacy" classname="590" time="2.969">
            <system-out>UCX can open an interior pointer&apos;s handle from a progress thread that borrows the primary context: works</system-out>
        </testcase>
        <testcase name="workloads/ucx-pool" classname="590" time="2.957">
            <system-out>UCX can share a pool buffer that it knows only by address, and grant access after the import: works</system-out>
        </testcase>
        <testcase name="workloads/ucx-vmm" classname="590" time="2.982">
            <system-out>UCX can share a VMM buffer that it knows only by address, and keep only the mapping: works</system-out>
        </testcase>
        <testcase name="workloads/vllm-custom-all-reduce" classname="590" time="2.990">
            <system-out>vLLM&apos;s ranks can exchange graph buffers by base handle and offset, and add into each other&apos;s: works</system-out>
        </testcase>
        <testcase name="workloads/vllm-sleep-and-wake" classname="590" time="0.318">
            <system-out>vLLM can give its memory back while asleep, and wake at the same address with its data: works</system-out>
        </testcase>
        <testcase name="import-twice" classname="590" time="2.666">
            <system-out>A pool pointer that was imported twice survives its first free: refused, 1</system-out>
        </testcase>
        <testcase name="open-across-boundaries[boundary=thread]" classname="590" time="2.220">
            <system-out>An IPC handle opens only in another 64-bit process: refused, 201</system-out>
        </testcase>
        <testcase name="open-across-boundaries[boundary=context]" classname="590" time="3.101">
            <system-out>An IPC handle opens only in another 64-bit process: refused, 201</system-out>
        </testcase>
        <testcase name="open-across-boundaries[boundary=process]" classname="590" time="2.231">
            <system-out>An IPC handle opens only in another 64-bit process: works</system-out>
        </testcase>
        <testcase name="round-trip" classname="590" time="1.493">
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
    <testsuite name="595" tests="359" skipped="16" errors="0" failures="0" time="856.438">
        <properties>
            <property name="simulated" value="false"/>
            <property name="bits" value="64"/>
            <property name="driver" value="595.45.04"/>
            <property name="kernel_driver" value="580.178.04"/>
            <property name="cuda" value="13.2"/>
            <property name="gpu" value="NVIDIA H200"/>
        </properties>
        <testcase name="context/module-belongs-to-one" classname="595" time="2.667">
            <system-out>A kernel loaded in one context cannot be launched in another: refused, 400</system-out>
        </testcase>
        <testcase name="context/peer-copy-on-one-gpu" classname="595" time="2.409">
            <system-out>cuMemcpyPeer copies between two contexts on one GPU: works</system-out>
        </testcase>
        <testcase name="context/primary-reset" classname="595" time="4.083">
            <system-out>A reset primary context stays current but dead until it is retained again: works</system-out>
        </testcase>
        <testcase name="context/stack" classname="595" time="3.638">
            <system-out>Contexts on one thread form a stack, and an allocation belongs to the one on top: works</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf[allocator=device]" classname="595" time="1.326">
            <system-out>Device memory exports as a dma-buf, and managed memory does not: works</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf[allocator=vmm]" classname="595" time="1.217">
            <system-out>Device memory exports as a dma-buf, and managed memory does not: works</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf[allocator=managed]" classname="595" time="1.133">
            <system-out>Device memory exports as a dma-buf, and managed memory does not: refused, 1</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf-inside-pool" classname="595" time="1.392">
            <system-out>From driver 590, a dma-buf can start inside a pool allocation: works</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf-of-managed-pool" classname="595" time="1.665">
            <system-out>Asking for a dma-buf of a managed pool&apos;s memory crashes the process: refused, SIGSEGV</system-out>
        </testcase>
        <testcase name="descriptor/duplicate[mechanism=vmm]" classname="595" time="2.213">
            <system-out>A duplicate of an exported descriptor imports after the original is closed: works</system-out>
        </testcase>
        <testcase name="descriptor/duplicate[mechanism=vmm-host]" classname="595" time="1.970">
            <system-out>A duplicate of an exported descriptor imports after the original is closed: works</system-out>
        </testcase>
        <testcase name="descriptor/limit" classname="595" time="2.006">
            <system-out>An export fails cleanly at the descriptor limit, and works once there is room: works</system-out>
        </testcase>
        <testcase name="descriptor/no-leak[mechanism=ipc]" classname="595" time="2.795">
            <system-out>Sharing and releasing memory over and over leaks no descriptor: works</system-out>
        </testcase>
        <testcase name="descriptor/no-leak[mechanism=vmm]" classname="595" time="3.169">
            <system-out>Sharing and releasing memory over and over leaks no descriptor: works</system-out>
        </testcase>
        <testcase name="descriptor/no-leak[mechanism=vmm-host]" classname="595" time="3.861">
            <system-out>Sharing and releasing memory over and over leaks no descriptor: works</system-out>
        </testcase>
        <testcase name="descriptor/no-leak[mechanism=pool]" classname="595" time="3.128">
            <system-out>Sharing and releasing memory over and over leaks no descriptor: works</system-out>
        </testcase>
        <testcase name="descriptor/one-per-export" classname="595" time="2.060">
            <system-out>Each VMM export opens one descriptor, and an import opens none: works</system-out>
        </testcase>
        <testcase name="device/attributes" classname="595" time="0.346">
            <system-out>A Hopper GPU advertises every way of sharing: works</system-out>
        </testcase>
        <testcase name="device/newer-attribute" classname="595" time="0.179">
            <system-out>An attribute that came with CUDA 13.1 is an invalid value before it: works</system-out>
        </testcase>
        <testcase name="device/ordinals" classname="595" time="1.862">
            <system-out>Device 0 exists and is current, and an ordinal beyond the count is refused: works</system-out>
        </testcase>
        <testcase name="device/unknown-attribute" classname="595" time="1.986">
            <system-out>Asking for an attribute that the driver lacks fails, and later calls are unharmed: works</system-out>
        </testcase>
        <testcase name="event/across-boundaries[boundary=process]" classname="595" time="2.121">
            <system-out>An event opens in another process only if the two share /dev/shm: works</system-out>
        </testcase>
        <testcase name="event/across-boundaries[boundary=container]" classname="595" time="2.302">
            <system-out>An event opens in another process only if the two share /dev/shm: refused, 205</system-out>
        </testcase>
        <testcase name="event/flags" classname="595" time="2.354">
            <system-out>Only an event made with INTERPROCESS and DISABLE_TIMING can be exported: works</system-out>
        </testcase>
        <testcase name="event/host-waits-for-kernel" classname="595" time="3.153">
            <system-out>cuEventSynchronize on an imported event blocks until the other process&apos;s kernel ends: works</system-out>
        </testcase>
        <testcase name="event/importer-records" classname="595" time="2.437">
            <system-out>The exporter waits for work that the importer recorded: works</system-out>
        </testcase>
        <testcase name="event/importer-side" classname="595" time="2.651">
            <system-out>An imported event can be recorded and opened again, but not timed or exported: works</system-out>
        </testcase>
        <testcase name="event/orders-work[mechanism=ipc]" classname="595" time="2.681">
            <system-out>A shared event orders two processes&apos; work if the record is issued before the wait: works</system-out>
        </testcase>
        <testcase name="event/orders-work[mechanism=vmm]" classname="595" time="2.962">
            <system-out>A shared event orders two processes&apos; work if the record is issued before the wait: works</system-out>
        </testcase>
        <testcase name="event/orders-work[mechanism=vmm-host]" classname="595" time="2.821">
            <system-out>A shared event orders two processes&apos; work if the record is issued before the wait: works</system-out>
        </testcase>
        <testcase name="event/orders-work[mechanism=pool]" classname="595" time="2.669">
            <system-out>A shared event orders two processes&apos; work if the record is issued before the wait: works</system-out>
        </testcase>
        <testcase name="event/other-context[kind=ordinary]" classname="595" time="3.736">
            <system-out>Waiting for an interprocess event from another context of the same process crashes it: works</system-out>
        </testcase>
        <testcase name="event/other-context[kind=interprocess]" classname="595" time="3.464">
            <system-out>Waiting for an interprocess event from another context of the same process crashes it: refused, SIGSEGV</system-out>
        </testcase>
        <testcase name="event/outlives-exporter" classname="595" time="2.498">
            <system-out>An event handle still opens after the event is destroyed, and after its exporter exits: works</system-out>
        </testcase>
        <testcase name="event/wait-before-record" classname="595" time="2.150">
            <system-out>A wait issued before the record waits for nothing, and silently reads stale data: works</system-out>
        </testcase>
        <testcase name="fabric/needs-imex" classname="595" time="1.979">
            <system-out>Fabric handles are advertised, but refused without an IMEX channel: refused, 800</system-out>
        </testcase>
        <testcase name="fabric/pool-is-no-probe" classname="595" time="1.880">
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
        <testcase name="fabric/zeroed-handle" classname="595" time="1.735">
            <system-out>An all-zero fabric handle is refused, with a code that depends on the IMEX set-up: refused, 801</system-out>
        </testcase>
        <testcase name="fork/after-context" classname="595" time="1.661">
            <system-out>A child forked after CUDA was in use cannot use CUDA, and the parent is unharmed: refused, 3</system-out>
        </testcase>
        <testcase name="fork/after-init-only" classname="595" time="0.217">
            <system-out>cuInit alone in the parent is enough to break a forked child: refused, 3</system-out>
        </testcase>
        <testcase name="fork/before-init" classname="595" time="3.933">
            <system-out>A child forked before cuInit can initialise and share, even if the parent asked for the version: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=context,mechanism=pointer]" classname="595" time="3.794">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=process,mechanism=ipc]" classname="595" time="1.997">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=context,mechanism=vmm]" classname="595" time="4.027">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=process,mechanism=vmm]" classname="595" time="2.296">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=context,mechanism=vmm-host]" classname="595" time="3.965">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=process,mechanism=vmm-host]" classname="595" time="2.099">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=process,mechanism=pool]" classname="595" time="2.611">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/exporter-exits[boundary=process,mechanism=ipc]" classname="595" time="2.708">
            <system-out>An import stays usable after the exporter exits: works</system-out>
        </testcase>
        <testcase name="grid/exporter-exits[boundary=process,mechanism=vmm]" classname="595" time="2.747">
            <system-out>An import stays usable after the exporter exits: works</system-out>
        </testcase>
        <testcase name="grid/exporter-exits[boundary=process,mechanism=vmm-host]" classname="595" time="3.055">
            <system-out>An import stays usable after the exporter exits: works</system-out>
        </testcase>
        <testcase name="grid/exporter-exits[boundary=process,mechanism=pool]" classname="595" time="2.712">
            <system-out>An import stays usable after the exporter exits: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=thread,mechanism=pointer]" classname="595" time="2.305">
            <system-out>An import keeps its data after the exporter frees the memory: refused, 1</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=process,mechanism=ipc]" classname="595" time="2.451">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=thread,mechanism=vmm]" classname="595" time="2.502">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=process,mechanism=vmm]" classname="595" time="2.553">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=thread,mechanism=vmm-host]" classname="595" time="2.322">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=process,mechanism=vmm-host]" classname="595" time="2.733">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=process,mechanism=pool]" classname="595" time="2.533">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-killed[boundary=process,mechanism=ipc]" classname="595" time="2.506">
            <system-out>An import stays usable after the exporter is killed: works</system-out>
        </testcase>
        <testcase name="grid/exporter-killed[boundary=process,mechanism=vmm]" classname="595" time="2.855">
            <system-out>An import stays usable after the exporter is killed: works</system-out>
        </testcase>
        <testcase name="grid/exporter-killed[boundary=process,mechanism=vmm-host]" classname="595" time="2.784">
            <system-out>An import stays usable after the exporter is killed: works</system-out>
        </testcase>
        <testcase name="grid/exporter-killed[boundary=process,mechanism=pool]" classname="595" time="2.633">
            <system-out>An import stays usable after the exporter is killed: works</system-out>
        </testcase>
        <testcase name="grid/fork-server[boundary=fork,mechanism=ipc]" classname="595" time="4.183">
            <system-out>A worker forked from a server that never initialised CUDA can import: works</system-out>
        </testcase>
        <testcase name="grid/fork-server[boundary=fork,mechanism=vmm]" classname="595" time="4.355">
            <system-out>A worker forked from a server that never initialised CUDA can import: works</system-out>
        </testcase>
        <testcase name="grid/fork-server[boundary=fork,mechanism=pool]" classname="595" time="5.350">
            <system-out>A worker forked from a server that never initialised CUDA can import: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=process,mechanism=ipc]" classname="595" time="2.379">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=container,mechanism=ipc]" classname="595" time="2.596">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=process,mechanism=vmm]" classname="595" time="2.534">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=container,mechanism=vmm]" classname="595" time="2.954">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=process,mechanism=vmm-host]" classname="595" time="2.711">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=container,mechanism=vmm-host]" classname="595" time="3.323">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=process,mechanism=pool]" classname="595" time="2.797">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=container,mechanism=pool]" classname="595" time="2.937">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/importer-killed[boundary=process,mechanism=ipc]" classname="595" time="3.165">
            <system-out>The exporter keeps its memory, and can free it, after an importer is killed: works</system-out>
        </testcase>
        <testcase name="grid/importer-killed[boundary=process,mechanism=vmm]" classname="595" time="3.018">
            <system-out>The exporter keeps its memory, and can free it, after an importer is killed: works</system-out>
        </testcase>
        <testcase name="grid/importer-killed[boundary=process,mechanism=vmm-host]" classname="595" time="2.881">
            <system-out>The exporter keeps its memory, and can free it, after an importer is killed: works</system-out>
        </testcase>
        <testcase name="grid/importer-killed[boundary=process,mechanism=pool]" classname="595" time="2.747">
            <system-out>The exporter keeps its memory, and can free it, after an importer is killed: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=context,mechanism=pointer]" classname="595" time="3.929">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=process,mechanism=ipc]" classname="595" time="2.525">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=context,mechanism=vmm]" classname="595" time="4.063">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=process,mechanism=vmm]" classname="595" time="2.393">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=context,mechanism=vmm-host]" classname="595" time="4.091">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=process,mechanism=vmm-host]" classname="595" time="2.395">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=process,mechanism=pool]" classname="595" time="2.062">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/memory-returned[boundary=process,mechanism=ipc]" classname="595" time="0.483">
            <system-out>Shared memory goes back to the device at the last close, and no sooner: works</system-out>
        </testcase>
        <testcase name="grid/memory-returned[boundary=process,mechanism=vmm]" classname="595" time="0.494">
            <system-out>Shared memory goes back to the device at the last close, and no sooner: works</system-out>
        </testcase>
        <testcase name="grid/memory-returned[boundary=process,mechanism=pool]" classname="595" time="0.491">
            <system-out>Shared memory goes back to the device at the last close, and no sooner: works</system-out>
        </testcase>
        <testcase name="grid/re-export[boundary=process,mechanism=ipc]" classname="595" time="2.442">
            <system-out>An importer cannot export what it imported: refused, 1</system-out>
        </testcase>
        <testcase name="grid/re-export[boundary=process,mechanism=vmm]" classname="595" time="3.058">
            <system-out>An importer cannot export what it imported: refused, 1</system-out>
        </testcase>
        <testcase name="grid/re-export[boundary=process,mechanism=vmm-host]" classname="595" time="2.960">
            <system-out>An importer cannot export what it imported: refused, 1</system-out>
        </testcase>
        <testcase name="grid/re-export[boundary=process,mechanism=pool]" classname="595" time="2.896">
            <system-out>An importer cannot export what it imported: refused, 1</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=process,mechanism=ipc]" classname="595" time="2.476">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=container,mechanism=ipc]" classname="595" time="3.060">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=process,mechanism=vmm]" classname="595" time="2.916">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=container,mechanism=vmm]" classname="595" time="2.966">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=process,mechanism=vmm-host]" classname="595" time="3.113">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=container,mechanism=vmm-host]" classname="595" time="2.803">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=process,mechanism=pool]" classname="595" time="2.642">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=container,mechanism=pool]" classname="595" time="2.646">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=pointer]" classname="595" time="2.469">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=pointer]" classname="595" time="3.569">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=pointer]" classname="595" time="2.352">
            <system-out>Each side sees what the other writes: refused, 1</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=pointer]" classname="595" time="2.118">
            <system-out>Each side sees what the other writes: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=pointer]" classname="595" time="2.178">
            <system-out>Each side sees what the other writes: refused, 1</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=ipc]" classname="595" time="2.052">
            <system-out>Each side sees what the other writes: refused, 201</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=ipc]" classname="595" time="3.133">
            <system-out>Each side sees what the other writes: refused, 201</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=ipc]" classname="595" time="1.892">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=ipc]" classname="595" time="1.970">
            <system-out>Each side sees what the other writes: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=ipc]" classname="595" time="1.985">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=vmm]" classname="595" time="2.244">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=vmm]" classname="595" time="3.222">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=vmm]" classname="595" time="2.260">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=vmm]" classname="595" time="1.999">
            <system-out>Each side sees what the other writes: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=vmm]" classname="595" time="2.041">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=vmm-host]" classname="595" time="2.023">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=vmm-host]" classname="595" time="3.382">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=vmm-host]" classname="595" time="2.179">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=vmm-host]" classname="595" time="2.075">
            <system-out>Each side sees what the other writes: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=vmm-host]" classname="595" time="1.984">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=pool]" classname="595" time="2.158">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=pool]" classname="595" time="3.890">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=pool]" classname="595" time="2.164">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=pool]" classname="595" time="2.290">
            <system-out>Each side sees what the other writes: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=pool]" classname="595" time="2.762">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=thread,mechanism=pointer]" classname="595" time="2.322">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=process,mechanism=ipc]" classname="595" time="2.629">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=thread,mechanism=vmm]" classname="595" time="2.475">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=process,mechanism=vmm]" classname="595" time="2.942">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=thread,mechanism=vmm-host]" classname="595" time="2.509">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=process,mechanism=vmm-host]" classname="595" time="2.867">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=process,mechanism=pool]" classname="595" time="2.687">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="host/cpu-as-device" classname="595" time="2.395">
            <system-out>CU_DEVICE_CPU is refused as a device id, and the host cannot be granted access to device memory: refused, 101</system-out>
        </testcase>
        <testcase name="host/hybrid-bandwidth" classname="595" time="0.813">
            <system-out>Memsets, copies and kernels write all of a 2 GiB range that is half device and half host memory: works</system-out>
        </testcase>
        <testcase name="host/hybrid-range" classname="595" time="2.343">
            <system-out>One range can join device and host memory, and the CPU can be granted only the host half: works</system-out>
        </testcase>
        <testcase name="host/hybrid-span" classname="595" time="2.113">
            <system-out>From driver 550.54.14, one memset or copy can span the device half and the host half: works</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemCreate,location=HOST]" classname="595" time="2.140">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: refused, 1</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemCreate,location=HOST_NUMA]" classname="595" time="1.999">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: works</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemCreate,location=HOST_NUMA_CURRENT]" classname="595" time="2.098">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: refused, 1</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemPoolCreate,location=HOST]" classname="595" time="1.503">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: refused, 1</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemPoolCreate,location=HOST_NUMA]" classname="595" time="1.507">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: works</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemPoolCreate,location=HOST_NUMA_CURRENT]" classname="595" time="1.483">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: refused, 1</system-out>
        </testcase>
        <testcase name="host/numa-shared" classname="595" time="1.644">
            <system-out>Another process can import host VMM memory and use it from its CPU: works</system-out>
        </testcase>
        <testcase name="host/numa-without-host-access" classname="595" time="1.445">
            <system-out>A CPU load from host VMM memory crashes if only the GPU was granted access: refused, SIGSEGV</system-out>
        </testcase>
        <testcase name="host/since-12-2" classname="595" time="1.337">
            <system-out>From CUDA 12.2 VMM can allocate host memory, with the same 2 MiB granularity as device memory: works</system-out>
        </testcase>
        <testcase name="init/before-init" classname="595" time="0.328">
            <system-out>Nothing but the version query works before cuInit: refused, 101</system-out>
        </testcase>
        <testcase name="init/no-context" classname="595" time="0.473">
            <system-out>VMM and pools work with no context, while cuMemAlloc, streams and events need one: works</system-out>
        </testcase>
        <testcase name="init/no-visible-device" classname="595" time="0.266">
            <system-out>With CUDA_VISIBLE_DEVICES empty, cuInit fails and the driver stays uninitialised: refused, 100</system-out>
        </testcase>
        <testcase name="ipc/close-own-pointer" classname="595" time="1.176">
            <system-out>The exporter cannot close its own pointer, and trying does no harm: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=device]" classname="595" time="1.265">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: works</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=pitch]" classname="595" time="1.465">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: works</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=managed]" classname="595" time="1.457">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=pinned]" classname="595" time="1.685">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=registered]" classname="595" time="1.449">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=async]" classname="595" time="1.536">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=vmm]" classname="595" time="1.508">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/exporter-exits-before-open" classname="595" time="2.477">
            <system-out>A handle cannot be opened after its exporter has exited: refused, 400</system-out>
        </testcase>
        <testcase name="ipc/exporter-killed-while-open" classname="595" time="2.551">
            <system-out>A killed exporter&apos;s memory stays usable, but its handle opens for no one new: works</system-out>
        </testcase>
        <testcase name="ipc/freed-before-open" classname="595" time="2.488">
            <system-out>A stale handle fails to open, until the address is exported again and it opens the new data: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/freed-while-open" classname="595" time="2.702">
            <system-out>An import that was left open keeps the old data, and does not block the exporter&apos;s next buffer: works</system-out>
        </testcase>
        <testcase name="ipc/handle-kinds-mixed" classname="595" time="2.522">
            <system-out>A memory handle does not open as an event, nor an event handle as memory: refused, 205</system-out>
        </testcase>
        <testcase name="ipc/handles-are-stable" classname="595" time="2.728">
            <system-out>One allocation always exports the same bytes, and another allocation exports different ones: works</system-out>
        </testcase>
        <testcase name="ipc/importer-faults" classname="595" time="4.387">
            <system-out>An importer&apos;s kernel fault spares the exporter, and a reset does not cure the importer: works</system-out>
        </testcase>
        <testcase name="ipc/importer-misuse" classname="595" time="2.627">
            <system-out>An importer can neither export nor free the memory, and trying does no harm: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/interior-pointer" classname="595" time="2.762">
            <system-out>Exporting an interior pointer shares the whole allocation, and the importer gets its base: works</system-out>
        </testcase>
        <testcase name="ipc/null-arguments" classname="595" time="2.644">
            <system-out>Memory and event exports and opens refuse null arguments: works</system-out>
        </testcase>
        <testcase name="ipc/open-flags-and-no-context" classname="595" time="2.670">
            <system-out>Opening a handle needs a current context and exactly the lazy peer access flag: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/open-in-second-context" classname="595" time="3.995">
            <system-out>Only one context in a process can open a handle, though others can copy from the import: refused, 400</system-out>
        </testcase>
        <testcase name="ipc/open-twice" classname="595" time="2.799">
            <system-out>Opening a handle twice gives one address, which lasts until the second close: works</system-out>
        </testcase>
        <testcase name="ipc/open-twice-v1-symbol" classname="595" time="2.426">
            <system-out>The original cuIpcOpenMemHandle symbol refuses a second open: refused, 208</system-out>
        </testcase>
        <testcase name="ipc/pointer-past-end" classname="595" time="2.344">
            <system-out>A pointer beyond the allocation cannot be exported: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/round-trip" classname="595" time="2.687">
            <system-out>A kernel in a second process updates memory through an IPC handle: works</system-out>
        </testcase>
        <testcase name="ipc/same-process" classname="595" time="4.297">
            <system-out>A process cannot open its own handle, in any context: refused, 201</system-out>
        </testcase>
        <testcase name="ipc/sizes[size=4]" classname="595" time="2.535">
            <system-out>An import has exactly the size that was allocated: works</system-out>
        </testcase>
        <testcase name="ipc/sizes[size=40000]" classname="595" time="2.515">
            <system-out>An import has exactly the size that was allocated: works</system-out>
        </testcase>
        <testcase name="ipc/sizes[size=3145728]" classname="595" time="2.686">
            <system-out>An import has exactly the size that was allocated: works</system-out>
        </testcase>
        <testcase name="ipc/small-allocations" classname="595" time="2.816">
            <system-out>Exporting a small allocation exposes its neighbours to the importer&apos;s kernels: works</system-out>
        </testcase>
        <testcase name="ipc/zeroed-handle" classname="595" time="2.449">
            <system-out>An all-zero handle and a null pointer are refused: refused, 1</system-out>
        </testcase>
        <testcase name="isolation/both-are-pid-1" classname="595" time="0.525">
            <system-out>Legacy handles do not open between containers whose processes have the same id, but descriptors do: refused, 201</system-out>
        </testcase>
        <testcase name="isolation/container-exports[mechanism=ipc]" classname="595" time="2.743">
            <system-out>A container can export memory to a process outside it: works</system-out>
        </testcase>
        <testcase name="isolation/container-exports[mechanism=vmm]" classname="595" time="2.826">
            <system-out>A container can export memory to a process outside it: works</system-out>
        </testcase>
        <testcase name="isolation/container-exports[mechanism=vmm-host]" classname="595" time="2.885">
            <system-out>A container can export memory to a process outside it: works</system-out>
        </testcase>
        <testcase name="isolation/container-exports[mechanism=pool]" classname="595" time="2.739">
            <system-out>A container can export memory to a process outside it: works</system-out>
        </testcase>
        <testcase name="isolation/ipc-namespace" classname="595" time="3.046">
            <system-out>Everything can be shared into another IPC namespace: works</system-out>
        </testcase>
        <testcase name="isolation/net-namespace" classname="595" time="3.041">
            <system-out>Everything can be shared into another network namespace: works</system-out>
        </testcase>
        <testcase name="isolation/other-user" classname="595" time="2.971">
            <system-out>Another user can import memory, but not events: refused, 205</system-out>
        </testcase>
        <testcase name="isolation/pid-namespace" classname="595" time="2.763">
            <system-out>Everything can be shared into another PID namespace, if the two process ids differ: works</system-out>
        </testcase>
        <testcase name="isolation/pidfd-across-pid-namespaces" classname="595" time="2.458">
            <system-out>pidfd_getfd cannot take a descriptor from outside the PID namespace: refused, ESRCH</system-out>
        </testcase>
        <testcase name="isolation/private-dev-shm" classname="595" time="2.423">
            <system-out>A private /dev/shm stops events from being shared, but not memory: refused, 205</system-out>
        </testcase>
        <testcase name="isolation/rootless-container" classname="595" time="2.248">
            <system-out>A container with its own PIDs, IPC, network and /dev/shm can import memory, but not events: refused, 205</system-out>
        </testcase>
        <testcase name="lifetime/dead-exporter" classname="595" time="0.500">
            <system-out>A killed exporter&apos;s memory stays allocated until the importer closes it: works</system-out>
        </testcase>
        <testcase name="lifetime/free-memory" classname="595" time="0.314">
            <system-out>An open descriptor holds an allocation&apos;s memory after its handle is released: works</system-out>
        </testcase>
        <testcase name="lifetime/mapping-holds-memory" classname="595" time="0.502">
            <system-out>A forgotten mapping holds the memory after every handle and descriptor is gone: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=device,boundary=thread]" classname="595" time="2.259">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=device,boundary=context]" classname="595" time="2.847">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=pitch,boundary=thread]" classname="595" time="1.634">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=pitch,boundary=context]" classname="595" time="3.069">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=managed,boundary=thread]" classname="595" time="1.464">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=managed,boundary=context]" classname="595" time="2.605">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=pinned,boundary=thread]" classname="595" time="1.410">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=pinned,boundary=context]" classname="595" time="2.557">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=registered,boundary=thread]" classname="595" time="1.478">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=registered,boundary=context]" classname="595" time="2.730">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=async,boundary=thread]" classname="595" time="1.842">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=async,boundary=context]" classname="595" time="2.648">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=vmm,boundary=thread]" classname="595" time="1.571">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=vmm,boundary=context]" classname="595" time="2.323">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/free-async-any-allocator[allocator=cuMemAllocHost]" classname="595" time="1.789">
            <system-out>From driver 595, cuMemFreeAsync also frees pinned and managed memory: works</system-out>
        </testcase>
        <testcase name="memory/free-async-any-allocator[allocator=cuMemAllocManaged]" classname="595" time="1.440">
            <system-out>From driver 595, cuMemFreeAsync also frees pinned and managed memory: works</system-out>
        </testcase>
        <testcase name="memory/handle-types[mechanism=ipc]" classname="595" time="1.584">
            <system-out>A pointer&apos;s attributes say which descriptors it can be exported as: works</system-out>
        </testcase>
        <testcase name="memory/handle-types[mechanism=vmm]" classname="595" time="1.602">
            <system-out>A pointer&apos;s attributes say which descriptors it can be exported as: works</system-out>
        </testcase>
        <testcase name="memory/handle-types[mechanism=vmm-host]" classname="595" time="1.511">
            <system-out>A pointer&apos;s attributes say which descriptors it can be exported as: works</system-out>
        </testcase>
        <testcase name="memory/handle-types[mechanism=pool]" classname="595" time="1.625">
            <system-out>A pointer&apos;s attributes say which descriptors it can be exported as: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=device]" classname="595" time="1.362">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=pitch]" classname="595" time="1.529">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=managed]" classname="595" time="1.585">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=pinned]" classname="595" time="1.282">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=registered]" classname="595" time="1.578">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=async]" classname="595" time="1.443">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=vmm]" classname="595" time="1.702">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/pinned-is-mapped" classname="595" time="1.790">
            <system-out>Pinned host memory has one address for the CPU and the GPU: works</system-out>
        </testcase>
        <testcase name="memory/range-of-import[mechanism=ipc]" classname="595" time="1.890">
            <system-out>An address inside an import leads back to its base and size: works</system-out>
        </testcase>
        <testcase name="memory/range-of-import[mechanism=vmm]" classname="595" time="1.999">
            <system-out>An address inside an import leads back to its base and size: works</system-out>
        </testcase>
        <testcase name="memory/range-of-import[mechanism=pool]" classname="595" time="2.164">
            <system-out>An address inside an import leads back to its base and size: works</system-out>
        </testcase>
        <testcase name="memory/range-without-gpu-access" classname="595" time="2.153">
            <system-out>From driver 590, cuMemGetAddressRange knows host memory that only the CPU can reach: works</system-out>
        </testcase>
        <testcase name="memory/register-twice" classname="595" time="1.901">
            <system-out>Host memory can be registered once in a process, whichever thread asks: refused, 712</system-out>
        </testcase>
        <testcase name="memory/sync-memops" classname="595" time="2.277">
            <system-out>SYNC_MEMOPS can be set on cuMemAlloc memory, but not on a VMM mapping: refused, 801</system-out>
        </testcase>
        <testcase name="mixed-driver/exporter-on-installed" classname="595" time="2.889">
            <system-out>A process on the libcuda under test imports everything from one on the installed libcuda: works</system-out>
        </testcase>
        <testcase name="mixed-driver/importer-counts-references" classname="595" time="2.628">
            <system-out>The importer&apos;s libcuda, not the exporter&apos;s, decides whether pool imports are counted: works</system-out>
        </testcase>
        <testcase name="mixed-driver/importer-on-installed" classname="595" time="2.708">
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
        <testcase name="multi-gpu/peer-access" classname="595" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>Peer access is enabled once, in one direction, and lets a kernel use another GPU&apos;s memory: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/pool-access" classname="595" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>An importer grants and revokes a pool&apos;s peer access itself, and inherits none: not tested</system-out>
        </testcase>
        <testcase name="multi-gpu/vmm-access" classname="595" time="0.000">
            <skipped message="needs gpus &gt;=2 (here: 1)"/>
            <system-out>An import is reachable only from the GPUs that were granted access: not tested</system-out>
        </testcase>
        <testcase name="pool/current-pool" classname="595" time="2.827">
            <system-out>cuMemAllocAsync gives shareable memory once a shareable pool is the device&apos;s current pool: works</system-out>
        </testcase>
        <testcase name="pool/describes-itself" classname="595" time="2.589">
            <system-out>From CUDA 13.2, an importer can ask a pool where its memory is: works</system-out>
        </testcase>
        <testcase name="pool/destroy-import-in-use" classname="595" time="2.527">
            <system-out>An imported pool cannot be destroyed while a pointer from it is imported: refused, 1</system-out>
        </testcase>
        <testcase name="pool/export-pool-first" classname="595" time="2.560">
            <system-out>A pointer can be exported only after its pool, and neither passes for another kind of handle: works</system-out>
        </testcase>
        <testcase name="pool/exporter-killed" classname="595" time="2.952">
            <system-out>A pointer can be imported after the pool&apos;s exporter is killed: works</system-out>
        </testcase>
        <testcase name="pool/free-in-stream-order" classname="595" time="3.275">
            <system-out>An importer can free on a stream, and an event orders the exporter&apos;s free after it: works</system-out>
        </testcase>
        <testcase name="pool/freed-before-import" classname="595" time="3.157">
            <system-out>A pointer still imports, with its data, after the exporter frees it and trims the pool: works</system-out>
        </testcase>
        <testcase name="pool/grant-before-import[grant=before]" classname="595" time="2.938">
            <system-out>Granting the GPU access to an imported host pool before importing a pointer breaks the process&apos;s next pool: refused, 2</system-out>
        </testcase>
        <testcase name="pool/grant-before-import[grant=after]" classname="595" time="3.367">
            <system-out>Granting the GPU access to an imported host pool before importing a pointer breaks the process&apos;s next pool: works</system-out>
        </testcase>
        <testcase name="pool/host-access-is-not-inherited" classname="595" time="2.898">
            <system-out>An importer does not inherit the GPU access that the exporter granted on a host pool: works</system-out>
        </testcase>
        <testcase name="pool/host-numa" classname="595" time="2.948">
            <system-out>An import from a host pool is readable by the CPU, but a later grant does not open it to copies: works</system-out>
        </testcase>
        <testcase name="pool/import-pool-twice" classname="595" time="2.948">
            <system-out>Importing one pool twice gives the same pool: works</system-out>
        </testcase>
        <testcase name="pool/import-twice" classname="595" time="2.895">
            <system-out>From driver 595, a pool pointer that was imported twice needs two frees: works</system-out>
        </testcase>
        <testcase name="pool/import-twice-host" classname="595" time="2.863">
            <system-out>From driver 595, a host pool&apos;s pointer can be imported twice: works</system-out>
        </testcase>
        <testcase name="pool/importer-limits" classname="595" time="2.509">
            <system-out>An imported pool cannot allocate, become the device&apos;s pool or be exported: refused, 1</system-out>
        </testcase>
        <testcase name="pool/not-shareable" classname="595" time="2.662">
            <system-out>The default pool, and a pool made with no handle type, cannot be shared: refused, 1</system-out>
        </testcase>
        <testcase name="pool/null-arguments" classname="595" time="2.566">
            <system-out>Pool export and import refuse null arguments and a wrong handle type: works</system-out>
        </testcase>
        <testcase name="pool/round-trip" classname="595" time="2.825">
            <system-out>A second process imports a pool, then a pointer, and its kernel updates the memory: works</system-out>
        </testcase>
        <testcase name="pool/several-pools" classname="595" time="2.784">
            <system-out>Buffers from several pools can be imported side by side: works</system-out>
        </testcase>
        <testcase name="pool/usage-and-trim" classname="595" time="2.348">
            <system-out>A pool counts what is in use, and keeps freed memory up to its threshold until it is trimmed: works</system-out>
        </testcase>
        <testcase name="pool/wrong-pool" classname="595" time="2.781">
            <system-out>Export data is refused if it is all zeros or meets another pool: refused, 1</system-out>
        </testcase>
        <testcase name="process/copy-through-host[boundary=context]" classname="595" time="4.865">
            <system-out>A copy through host memory carries data to any other context or process: works</system-out>
        </testcase>
        <testcase name="process/copy-through-host[boundary=process]" classname="595" time="2.797">
            <system-out>A copy through host memory carries data to any other context or process: works</system-out>
        </testcase>
        <testcase name="process/copy-through-host[boundary=container]" classname="595" time="2.576">
            <system-out>A copy through host memory carries data to any other context or process: works</system-out>
        </testcase>
        <testcase name="process/raw-pointer" classname="595" time="3.062">
            <system-out>Another process cannot use a device pointer: refused, 1</system-out>
        </testcase>
        <testcase name="process/raw-pointer-aliases-own" classname="595" time="3.018">
            <system-out>Two processes that allocate alike get different addresses: refused, 1</system-out>
        </testcase>
        <testcase name="process/raw-pointer-in-kernel" classname="595" time="2.913">
            <system-out>A kernel that uses another process&apos;s pointer faults, and harms only its own process: refused, 700</system-out>
        </testcase>
        <testcase name="race/import-against-last-release[mechanism=vmm]" classname="595" time="2.915">
            <system-out>An import that races the exporter&apos;s last release gets the data, because the descriptor holds it: works</system-out>
        </testcase>
        <testcase name="race/import-against-last-release[mechanism=vmm-host]" classname="595" time="3.165">
            <system-out>An import that races the exporter&apos;s last release gets the data, because the descriptor holds it: works</system-out>
        </testcase>
        <testcase name="race/processes-import-at-once[mechanism=ipc]" classname="595" time="4.114">
            <system-out>Two processes can import and close one export at once, over and over: works</system-out>
        </testcase>
        <testcase name="race/processes-import-at-once[mechanism=vmm]" classname="595" time="4.228">
            <system-out>Two processes can import and close one export at once, over and over: works</system-out>
        </testcase>
        <testcase name="race/processes-import-at-once[mechanism=vmm-host]" classname="595" time="5.001">
            <system-out>Two processes can import and close one export at once, over and over: works</system-out>
        </testcase>
        <testcase name="race/processes-import-at-once[mechanism=pool]" classname="595" time="4.519">
            <system-out>Two processes can import and close one export at once, over and over: works</system-out>
        </testcase>
        <testcase name="race/threads-import-at-once[mechanism=ipc]" classname="595" time="3.596">
            <system-out>Several threads can import, read and close one export at once: works</system-out>
        </testcase>
        <testcase name="race/threads-import-at-once[mechanism=vmm]" classname="595" time="5.145">
            <system-out>Several threads can import, read and close one export at once: works</system-out>
        </testcase>
        <testcase name="race/threads-import-at-once[mechanism=vmm-host]" classname="595" time="6.547">
            <system-out>Several threads can import, read and close one export at once: works</system-out>
        </testcase>
        <testcase name="sync/atomic-counter[mechanism=ipc]" classname="595" time="3.142">
            <system-out>System-scope atomics from many blocks in two processes lose no update: works</system-out>
        </testcase>
        <testcase name="sync/atomic-counter[mechanism=vmm]" classname="595" time="2.847">
            <system-out>System-scope atomics from many blocks in two processes lose no update: works</system-out>
        </testcase>
        <testcase name="sync/atomic-counter[mechanism=pool]" classname="595" time="3.080">
            <system-out>System-scope atomics from many blocks in two processes lose no update: works</system-out>
        </testcase>
        <testcase name="sync/locked-counter[mechanism=ipc]" classname="595" time="2.849">
            <system-out>A spin lock in shared memory lets kernels in two processes take turns: works</system-out>
        </testcase>
        <testcase name="sync/locked-counter[mechanism=vmm]" classname="595" time="2.883">
            <system-out>A spin lock in shared memory lets kernels in two processes take turns: works</system-out>
        </testcase>
        <testcase name="sync/locked-counter[mechanism=pool]" classname="595" time="3.194">
            <system-out>A spin lock in shared memory lets kernels in two processes take turns: works</system-out>
        </testcase>
        <testcase name="sync/racy-counter" classname="595" time="2.745">
            <system-out>Plain increments from many blocks in two processes lose updates: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=process,mechanism=ipc]" classname="595" time="2.892">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=container,mechanism=ipc]" classname="595" time="3.077">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=process,mechanism=vmm]" classname="595" time="3.465">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=container,mechanism=vmm]" classname="595" time="3.196">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=process,mechanism=vmm-host]" classname="595" time="3.030">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=container,mechanism=vmm-host]" classname="595" time="3.049">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/wait-conditions[condition=EQ]" classname="595" time="2.892">
            <system-out>A stream&apos;s wait on a shared word ends only when its condition holds: works</system-out>
        </testcase>
        <testcase name="sync/wait-conditions[condition=GEQ]" classname="595" time="2.789">
            <system-out>A stream&apos;s wait on a shared word ends only when its condition holds: works</system-out>
        </testcase>
        <testcase name="sync/wait-conditions[condition=AND]" classname="595" time="2.898">
            <system-out>A stream&apos;s wait on a shared word ends only when its condition holds: works</system-out>
        </testcase>
        <testcase name="sync/wait-value-needs-fixed-memory[allocator=cuMemAllocAsync]" classname="595" time="2.370">
            <system-out>A stream cannot wait for a value in pool or managed memory: refused, 1</system-out>
        </testcase>
        <testcase name="sync/wait-value-needs-fixed-memory[allocator=cuMemAllocManaged]" classname="595" time="1.840">
            <system-out>A stream cannot wait for a value in pool or managed memory: refused, 1</system-out>
        </testcase>
        <testcase name="thread/attach-needs-context" classname="595" time="1.916">
            <system-out>cuCtxAttach cannot bring a context to another thread: it returns INVALID_CONTEXT there: refused, 201</system-out>
        </testcase>
        <testcase name="thread/capture-blocks-other-thread" classname="595" time="1.675">
            <system-out>A global stream capture forbids allocation in other threads, but not export: refused, 900</system-out>
        </testcase>
        <testcase name="thread/context-destroyed-elsewhere" classname="595" time="2.627">
            <system-out>Destroying a context breaks it for every thread that has it current: refused, 201</system-out>
        </testcase>
        <testcase name="thread/independent-streams" classname="595" time="1.487">
            <system-out>One thread&apos;s kernel runs while another thread&apos;s stream is held up: works</system-out>
        </testcase>
        <testcase name="thread/kernels-at-once[boundary=thread]" classname="595" time="1.418">
            <system-out>Two threads can launch kernels on one buffer at once: works</system-out>
        </testcase>
        <testcase name="thread/kernels-at-once[boundary=context]" classname="595" time="2.436">
            <system-out>Two threads can launch kernels on one buffer at once: works</system-out>
        </testcase>
        <testcase name="thread/mem-info" classname="595" time="2.559">
            <system-out>cuMemGetInfo answers in any thread that has a context, and gives an error in one that has none: works</system-out>
        </testcase>
        <testcase name="thread/migrate" classname="595" time="1.259">
            <system-out>A context moves to another thread, with its memory, when one pops it and the other pushes it: works</system-out>
        </testcase>
        <testcase name="thread/no-current-context" classname="595" time="1.460">
            <system-out>A thread with no current context cannot use a device pointer, though it can query and free it: refused, 201
line 17: from cuModuleLoadData</system-out>
        </testcase>
        <testcase name="thread/one-owner" classname="595" time="1.396">
            <system-out>One thread can make all the calls for others that have no context: works</system-out>
        </testcase>
        <testcase name="thread/own-context" classname="595" time="2.551">
            <system-out>A thread with a context of its own can use and free another thread&apos;s pointer: works</system-out>
        </testcase>
        <testcase name="thread/pointer-across-contexts" classname="595" time="2.609">
            <system-out>Since CUDA 4.0, a copy accepts a pointer from another thread&apos;s context: works</system-out>
        </testcase>
        <testcase name="thread/primary-released" classname="595" time="2.885">
            <system-out>The primary context has one reference count for all threads, and the last release ends it: refused, 201</system-out>
        </testcase>
        <testcase name="thread/primary-reset-elsewhere" classname="595" time="4.411">
            <system-out>One thread&apos;s reset of the primary context frees every thread&apos;s memory: refused, 709</system-out>
        </testcase>
        <testcase name="thread/push-pop-attach" classname="595" time="1.715">
            <system-out>One context can be current in two threads, and each pushes, attaches and pops on its own: works</system-out>
        </testcase>
        <testcase name="thread/push-while-current[symbol=cuCtxPushCurrent]" classname="595" time="1.624">
            <system-out>Since CUDA 4.0, a thread can push a context that is still current in another: refused, 201</system-out>
        </testcase>
        <testcase name="thread/push-while-current[symbol=cuCtxPushCurrent_v2]" classname="595" time="1.623">
            <system-out>Since CUDA 4.0, a thread can push a context that is still current in another: works</system-out>
        </testcase>
        <testcase name="thread/shared-context" classname="595" time="1.712">
            <system-out>A thread with the same context current can use and free another thread&apos;s pointer: works</system-out>
        </testcase>
        <testcase name="thread/vmm-across-contexts" classname="595" time="5.306">
            <system-out>A VMM mapping belongs to the process, and survives a reset of the context that made it: works</system-out>
        </testcase>
        <testcase name="vmm/access-is-per-mapping" classname="595" time="1.691">
            <system-out>An exporter&apos;s read-only access does not bind the importer: works</system-out>
        </testcase>
        <testcase name="vmm/bad-descriptors" classname="595" time="2.136">
            <system-out>Importing a descriptor that is closed or not CUDA&apos;s gives UNKNOWN: refused, 999</system-out>
        </testcase>
        <testcase name="vmm/granularity" classname="595" time="1.886">
            <system-out>An allocation&apos;s size must be a non-zero multiple of the granularity: works</system-out>
        </testcase>
        <testcase name="vmm/handle-types" classname="595" time="1.826">
            <system-out>An allocation can be exported only as a handle type that it was created with: refused, 1</system-out>
        </testcase>
        <testcase name="vmm/map-rules" classname="595" time="2.108">
            <system-out>An import must be mapped, opened to access and unmapped as a whole: works</system-out>
        </testcase>
        <testcase name="vmm/no-access-in-kernel" classname="595" time="2.850">
            <system-out>A kernel faults on a mapping that has no access granted: refused, 700</system-out>
        </testcase>
        <testcase name="vmm/no-access-set" classname="595" time="2.644">
            <system-out>A new mapping refuses copies and memsets until access is granted: works</system-out>
        </testcase>
        <testcase name="vmm/null-arguments" classname="595" time="2.817">
            <system-out>VMM export and import refuse null arguments and unknown flags: works</system-out>
        </testcase>
        <testcase name="vmm/outlives-exporter" classname="595" time="2.785">
            <system-out>A descriptor can be imported after its exporter is killed: works</system-out>
        </testcase>
        <testcase name="vmm/rdma-capable" classname="595" time="3.069">
            <system-out>Memory marked for GPUDirect RDMA can be mapped and shared where the GPU advertises it: works</system-out>
        </testcase>
        <testcase name="vmm/read-only-importer" classname="595" time="3.100">
            <system-out>A read-only mapping can be read but refuses copies into it and memsets: works</system-out>
        </testcase>
        <testcase name="vmm/read-only-in-kernel" classname="595" time="2.916">
            <system-out>A kernel that writes to a read-only mapping faults, and the data is unchanged: refused, 700</system-out>
        </testcase>
        <testcase name="vmm/round-trip" classname="595" time="2.944">
            <system-out>A mapped import works after its descriptor is closed and its handle is released: works</system-out>
        </testcase>
        <testcase name="vmm/same-process-and-re-export" classname="595" time="2.649">
            <system-out>The exporter can import its own descriptor as a new handle, but no import can be exported: works</system-out>
        </testcase>
        <testcase name="vmm/several-allocations" classname="595" time="3.054">
            <system-out>Several allocations can be imported into one range, in any order: works</system-out>
        </testcase>
        <testcase name="vmm/unaligned-map" classname="595" time="2.673">
            <system-out>A mapping that ignores the granularity fails and leaves the range usable: works</system-out>
        </testcase>
        <testcase name="width/attributes" classname="595" time="0.632">
            <system-out>Only a 64-bit process has unified addressing, VMM and pools: works</system-out>
        </testcase>
        <testcase name="width/ipc-export" classname="595" time="2.245">
            <system-out>cuIpcGetMemHandle works in a 64-bit process, and returns INVALID_CONTEXT in a 32-bit one: works</system-out>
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
        <testcase name="width/vmm" classname="595" time="2.938">
            <system-out>VMM export and import work only in a 64-bit process: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-cumem[boundary=process]" classname="595" time="2.842">
            <system-out>NCCL can export a buffer from its proxy thread, and the peer can free the import by its address: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-cumem[boundary=container]" classname="595" time="2.882">
            <system-out>NCCL can export a buffer from its proxy thread, and the peer can free the import by its address: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-host" classname="595" time="2.876">
            <system-out>NCCL can probe for host VMM memory and use it as a channel between CPUs and GPUs: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-legacy" classname="595" time="2.818">
            <system-out>NCCL ranks can register user buffers by legacy IPC and open each other&apos;s: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-same-process" classname="595" time="3.089">
            <system-out>NCCL ranks in one process can map a buffer at a second address with no export: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-shm[boundary=process]" classname="595" time="3.137">
            <system-out>NCCL can fall back to a shared-memory file that both ranks register: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-shm[boundary=container]" classname="595" time="2.850">
            <system-out>NCCL can fall back to a shared-memory file that both ranks register: works</system-out>
        </testcase>
        <testcase name="workloads/pytorch-expandable-segments" classname="595" time="3.031">
            <system-out>PyTorch can share an expandable segment chunk by chunk, through pidfd_getfd: works</system-out>
        </testcase>
        <testcase name="workloads/pytorch-legacy-ipc" classname="595" time="3.051">
            <system-out>PyTorch can send a tensor from inside a cached segment, ordered by an event: works</system-out>
        </testcase>
        <testcase name="workloads/triton-shared-memory[boundary=process]" classname="595" time="2.871">
            <system-out>Triton&apos;s server can register a client&apos;s region, check its size and write a result into it: works</system-out>
        </testcase>
        <testcase name="workloads/triton-shared-memory[boundary=container]" classname="595" time="3.072">
            <system-out>Triton&apos;s server can register a client&apos;s region, check its size and write a result into it: works</system-out>
        </testcase>
        <testcase name="workloads/ucx-legacy" classname="595" time="2.975">
            <system-out>UCX can open an interior pointer&apos;s handle from a progress thread that borrows the primary context: works</system-out>
        </testcase>
        <testcase name="workloads/ucx-pool" classname="595" time="2.918">
            <system-out>UCX can share a pool buffer that it knows only by address, and grant access after the import: works</system-out>
        </testcase>
        <testcase name="workloads/ucx-vmm" classname="595" time="2.774">
            <system-out>UCX can share a VMM buffer that it knows only by address, and keep only the mapping: works</system-out>
        </testcase>
        <testcase name="workloads/vllm-custom-all-reduce" classname="595" time="2.876">
            <system-out>vLLM&apos;s ranks can exchange graph buffers by base handle and offset, and add into each other&apos;s: works</system-out>
        </testcase>
        <testcase name="workloads/vllm-sleep-and-wake" classname="595" time="0.311">
            <system-out>vLLM can give its memory back while asleep, and wake at the same address with its data: works</system-out>
        </testcase>
        <testcase name="import-twice" classname="595" time="2.560">
            <system-out>A pool pointer that was imported twice survives its first free: works</system-out>
        </testcase>
        <testcase name="open-across-boundaries[boundary=thread]" classname="595" time="2.439">
            <system-out>An IPC handle opens only in another 64-bit process: refused, 201</system-out>
        </testcase>
        <testcase name="open-across-boundaries[boundary=context]" classname="595" time="3.020">
            <system-out>An IPC handle opens only in another 64-bit process: refused, 201</system-out>
        </testcase>
        <testcase name="open-across-boundaries[boundary=process]" classname="595" time="1.856">
            <system-out>An IPC handle opens only in another 64-bit process: works</system-out>
        </testcase>
        <testcase name="round-trip" classname="595" time="1.903">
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
