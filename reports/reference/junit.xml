<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="cushare" tests="1086" skipped="51" failures="0" errors="0" timestamp="2026-12-25T08:37:37.941+00:00" time="383.162">
    <testsuite name="system" tests="361" skipped="16" errors="0" failures="0" time="969.789">
        <properties>
            <property name="simulated" value="false"/>
            <property name="bits" value="64"/>
            <property name="driver" value="580.178.04"/>
            <property name="kernel_driver" value="580.178.04"/>
            <property name="cuda" value="13.0"/>
            <property name="gpu" value="NVIDIA H200"/>
        </properties>
        <testcase name="context/module-belongs-to-one" classname="system" time="2.712">
            <system-out>A kernel loaded in one context cannot be launched in another: refused, 400</system-out>
        </testcase>
        <testcase name="context/peer-copy-on-one-gpu" classname="system" time="2.794">
            <system-out>cuMemcpyPeer copies between two contexts on one GPU: works</system-out>
        </testcase>
        <testcase name="context/primary-reset" classname="system" time="4.239">
            <system-out>A reset primary context stays current but dead until it is retained again: works</system-out>
        </testcase>
        <testcase name="context/stack" classname="system" time="4.868">
            <system-out>Contexts on one thread form a stack, and an allocation belongs to the one on top: works</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf[allocator=device]" classname="system" time="1.335">
            <system-out>Device memory exports as a dma-buf, and managed memory does not: works</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf[allocator=vmm]" classname="system" time="1.383">
            <system-out>Device memory exports as a dma-buf, and managed memory does not: works</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf[allocator=managed]" classname="system" time="1.421">
            <system-out>Device memory exports as a dma-buf, and managed memory does not: refused, 1</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf-inside-pool" classname="system" time="1.552">
            <system-out>From driver 590, a dma-buf can start inside a pool allocation: refused, 1</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf-later-in-pool" classname="system" time="1.995">
            <system-out>From driver 590, a pool&apos;s second allocation can be exported as a dma-buf: refused, 1</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf-of-managed-pool" classname="system" time="2.012">
            <system-out>Asking for a dma-buf of a managed pool&apos;s memory crashes the process: refused, SIGSEGV</system-out>
        </testcase>
        <testcase name="descriptor/duplicate[mechanism=vmm]" classname="system" time="2.139">
            <system-out>A duplicate of an exported descriptor imports after the original is closed: works</system-out>
        </testcase>
        <testcase name="descriptor/duplicate[mechanism=vmm-host]" classname="system" time="2.160">
            <system-out>A duplicate of an exported descriptor imports after the original is closed: works</system-out>
        </testcase>
        <testcase name="descriptor/limit" classname="system" time="2.690">
            <system-out>An export fails cleanly at the descriptor limit, and works once there is room: works</system-out>
        </testcase>
        <testcase name="descriptor/no-leak[mechanism=ipc]" classname="system" time="2.761">
            <system-out>Sharing and releasing memory over and over leaks no descriptor: works</system-out>
        </testcase>
        <testcase name="descriptor/no-leak[mechanism=vmm]" classname="system" time="3.407">
            <system-out>Sharing and releasing memory over and over leaks no descriptor: works</system-out>
        </testcase>
        <testcase name="descriptor/no-leak[mechanism=vmm-host]" classname="system" time="4.474">
            <system-out>Sharing and releasing memory over and over leaks no descriptor: works</system-out>
        </testcase>
        <testcase name="descriptor/no-leak[mechanism=pool]" classname="system" time="3.469">
            <system-out>Sharing and releasing memory over and over leaks no descriptor: works</system-out>
        </testcase>
        <testcase name="descriptor/one-per-export" classname="system" time="2.150">
            <system-out>Each VMM export opens one descriptor, and an import opens none: works</system-out>
        </testcase>
        <testcase name="device/attributes" classname="system" time="0.650">
            <system-out>A Hopper GPU advertises every way of sharing: works</system-out>
        </testcase>
        <testcase name="device/newer-attribute" classname="system" time="0.436">
            <system-out>An attribute that came with CUDA 13.1 is an invalid value before it: refused, 1</system-out>
        </testcase>
        <testcase name="device/ordinals" classname="system" time="1.924">
            <system-out>Device 0 exists and is current, and an ordinal beyond the count is refused: works</system-out>
        </testcase>
        <testcase name="device/unknown-attribute" classname="system" time="2.065">
            <system-out>Asking for an attribute that the driver lacks fails, and later calls are unharmed: works</system-out>
        </testcase>
        <testcase name="event/across-boundaries[boundary=process]" classname="system" time="2.288">
            <system-out>An event opens in another process only if the two share /dev/shm: works</system-out>
        </testcase>
        <testcase name="event/across-boundaries[boundary=container]" classname="system" time="2.199">
            <system-out>An event opens in another process only if the two share /dev/shm: refused, 205</system-out>
        </testcase>
        <testcase name="event/flags" classname="system" time="2.521">
            <system-out>Only an event made with INTERPROCESS and DISABLE_TIMING can be exported: works</system-out>
        </testcase>
        <testcase name="event/host-waits-for-kernel" classname="system" time="3.969">
            <system-out>cuEventSynchronize on an imported event blocks until the other process&apos;s kernel ends: works</system-out>
        </testcase>
        <testcase name="event/importer-records" classname="system" time="3.228">
            <system-out>The exporter waits for work that the importer recorded: works</system-out>
        </testcase>
        <testcase name="event/importer-side" classname="system" time="2.965">
            <system-out>An imported event can be recorded and opened again, but not timed or exported: works</system-out>
        </testcase>
        <testcase name="event/orders-work[mechanism=ipc]" classname="system" time="3.377">
            <system-out>A shared event orders two processes&apos; work if the record is issued before the wait: works</system-out>
        </testcase>
        <testcase name="event/orders-work[mechanism=vmm]" classname="system" time="3.093">
            <system-out>A shared event orders two processes&apos; work if the record is issued before the wait: works</system-out>
        </testcase>
        <testcase name="event/orders-work[mechanism=vmm-host]" classname="system" time="3.224">
            <system-out>A shared event orders two processes&apos; work if the record is issued before the wait: works</system-out>
        </testcase>
        <testcase name="event/orders-work[mechanism=pool]" classname="system" time="3.144">
            <system-out>A shared event orders two processes&apos; work if the record is issued before the wait: works</system-out>
        </testcase>
        <testcase name="event/other-context[kind=ordinary]" classname="system" time="4.126">
            <system-out>Waiting for an interprocess event from another context of the same process crashes it: works</system-out>
        </testcase>
        <testcase name="event/other-context[kind=interprocess]" classname="system" time="3.566">
            <system-out>Waiting for an interprocess event from another context of the same process crashes it: refused, SIGSEGV</system-out>
        </testcase>
        <testcase name="event/outlives-exporter" classname="system" time="2.648">
            <system-out>An event handle still opens after the event is destroyed, and after its exporter exits: works</system-out>
        </testcase>
        <testcase name="event/wait-before-record" classname="system" time="2.404">
            <system-out>A wait issued before the record waits for nothing, and silently reads stale data: works</system-out>
        </testcase>
        <testcase name="fabric/needs-imex" classname="system" time="2.159">
            <system-out>Fabric handles are advertised, but refused without an IMEX channel: refused, 800</system-out>
        </testcase>
        <testcase name="fabric/pool-is-no-probe" classname="system" time="2.203">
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
        <testcase name="fabric/zeroed-handle" classname="system" time="1.876">
            <system-out>An all-zero fabric handle is refused, with a code that depends on the IMEX set-up: refused, 801</system-out>
        </testcase>
        <testcase name="fork/after-context" classname="system" time="1.758">
            <system-out>A child forked after CUDA was in use cannot use CUDA, and the parent is unharmed: refused, 3</system-out>
        </testcase>
        <testcase name="fork/after-init-only" classname="system" time="0.599">
            <system-out>cuInit alone in the parent is enough to break a forked child: refused, 3</system-out>
        </testcase>
        <testcase name="fork/before-init" classname="system" time="4.627">
            <system-out>A child forked before cuInit can initialise and share, even if the parent asked for the version: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=context,mechanism=pointer]" classname="system" time="4.433">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=process,mechanism=ipc]" classname="system" time="2.395">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=context,mechanism=vmm]" classname="system" time="4.586">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=process,mechanism=vmm]" classname="system" time="2.166">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=context,mechanism=vmm-host]" classname="system" time="4.595">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=process,mechanism=vmm-host]" classname="system" time="2.465">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=process,mechanism=pool]" classname="system" time="2.368">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/exporter-exits[boundary=process,mechanism=ipc]" classname="system" time="3.301">
            <system-out>An import stays usable after the exporter exits: works</system-out>
        </testcase>
        <testcase name="grid/exporter-exits[boundary=process,mechanism=vmm]" classname="system" time="3.167">
            <system-out>An import stays usable after the exporter exits: works</system-out>
        </testcase>
        <testcase name="grid/exporter-exits[boundary=process,mechanism=vmm-host]" classname="system" time="2.979">
            <system-out>An import stays usable after the exporter exits: works</system-out>
        </testcase>
        <testcase name="grid/exporter-exits[boundary=process,mechanism=pool]" classname="system" time="3.228">
            <system-out>An import stays usable after the exporter exits: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=thread,mechanism=pointer]" classname="system" time="2.704">
            <system-out>An import keeps its data after the exporter frees the memory: refused, 1</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=process,mechanism=ipc]" classname="system" time="2.842">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=thread,mechanism=vmm]" classname="system" time="2.779">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=process,mechanism=vmm]" classname="system" time="2.725">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=thread,mechanism=vmm-host]" classname="system" time="2.776">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=process,mechanism=vmm-host]" classname="system" time="2.805">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=process,mechanism=pool]" classname="system" time="2.550">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-killed[boundary=process,mechanism=ipc]" classname="system" time="3.088">
            <system-out>An import stays usable after the exporter is killed: works</system-out>
        </testcase>
        <testcase name="grid/exporter-killed[boundary=process,mechanism=vmm]" classname="system" time="3.206">
            <system-out>An import stays usable after the exporter is killed: works</system-out>
        </testcase>
        <testcase name="grid/exporter-killed[boundary=process,mechanism=vmm-host]" classname="system" time="3.021">
            <system-out>An import stays usable after the exporter is killed: works</system-out>
        </testcase>
        <testcase name="grid/exporter-killed[boundary=process,mechanism=pool]" classname="system" time="2.987">
            <system-out>An import stays usable after the exporter is killed: works</system-out>
        </testcase>
        <testcase name="grid/fork-server[boundary=fork,mechanism=ipc]" classname="system" time="4.437">
            <system-out>A worker forked from a server that never initialised CUDA can import: works</system-out>
        </testcase>
        <testcase name="grid/fork-server[boundary=fork,mechanism=vmm]" classname="system" time="5.064">
            <system-out>A worker forked from a server that never initialised CUDA can import: works</system-out>
        </testcase>
        <testcase name="grid/fork-server[boundary=fork,mechanism=pool]" classname="system" time="5.020">
            <system-out>A worker forked from a server that never initialised CUDA can import: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=process,mechanism=ipc]" classname="system" time="2.621">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=container,mechanism=ipc]" classname="system" time="2.995">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=process,mechanism=vmm]" classname="system" time="2.912">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=container,mechanism=vmm]" classname="system" time="3.130">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=process,mechanism=vmm-host]" classname="system" time="3.380">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=container,mechanism=vmm-host]" classname="system" time="3.292">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=process,mechanism=pool]" classname="system" time="3.776">
            <system-out>Memory that was imported twice survives the first close: refused, 1</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=container,mechanism=pool]" classname="system" time="3.357">
            <system-out>Memory that was imported twice survives the first close: refused, 1</system-out>
        </testcase>
        <testcase name="grid/importer-killed[boundary=process,mechanism=ipc]" classname="system" time="3.546">
            <system-out>The exporter keeps its memory, and can free it, after an importer is killed: works</system-out>
        </testcase>
        <testcase name="grid/importer-killed[boundary=process,mechanism=vmm]" classname="system" time="3.495">
            <system-out>The exporter keeps its memory, and can free it, after an importer is killed: works</system-out>
        </testcase>
        <testcase name="grid/importer-killed[boundary=process,mechanism=vmm-host]" classname="system" time="3.326">
            <system-out>The exporter keeps its memory, and can free it, after an importer is killed: works</system-out>
        </testcase>
        <testcase name="grid/importer-killed[boundary=process,mechanism=pool]" classname="system" time="3.466">
            <system-out>The exporter keeps its memory, and can free it, after an importer is killed: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=context,mechanism=pointer]" classname="system" time="4.735">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=process,mechanism=ipc]" classname="system" time="3.043">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=context,mechanism=vmm]" classname="system" time="4.690">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=process,mechanism=vmm]" classname="system" time="2.813">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=context,mechanism=vmm-host]" classname="system" time="4.858">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=process,mechanism=vmm-host]" classname="system" time="2.696">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=process,mechanism=pool]" classname="system" time="3.033">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/memory-returned[boundary=process,mechanism=ipc]" classname="system" time="0.546">
            <system-out>Shared memory goes back to the device at the last close, and no sooner: works</system-out>
        </testcase>
        <testcase name="grid/memory-returned[boundary=process,mechanism=vmm]" classname="system" time="0.518">
            <system-out>Shared memory goes back to the device at the last close, and no sooner: works</system-out>
        </testcase>
        <testcase name="grid/memory-returned[boundary=process,mechanism=pool]" classname="system" time="0.559">
            <system-out>Shared memory goes back to the device at the last close, and no sooner: works</system-out>
        </testcase>
        <testcase name="grid/re-export[boundary=process,mechanism=ipc]" classname="system" time="2.803">
            <system-out>An importer cannot export what it imported: refused, 1</system-out>
        </testcase>
        <testcase name="grid/re-export[boundary=process,mechanism=vmm]" classname="system" time="3.108">
            <system-out>An importer cannot export what it imported: refused, 1</system-out>
        </testcase>
        <testcase name="grid/re-export[boundary=process,mechanism=vmm-host]" classname="system" time="3.434">
            <system-out>An importer cannot export what it imported: refused, 1</system-out>
        </testcase>
        <testcase name="grid/re-export[boundary=process,mechanism=pool]" classname="system" time="3.255">
            <system-out>An importer cannot export what it imported: refused, 1</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=process,mechanism=ipc]" classname="system" time="3.524">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=container,mechanism=ipc]" classname="system" time="3.154">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=process,mechanism=vmm]" classname="system" time="3.165">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=container,mechanism=vmm]" classname="system" time="3.451">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=process,mechanism=vmm-host]" classname="system" time="3.634">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=container,mechanism=vmm-host]" classname="system" time="3.456">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=process,mechanism=pool]" classname="system" time="3.087">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=container,mechanism=pool]" classname="system" time="2.950">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=pointer]" classname="system" time="2.714">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=pointer]" classname="system" time="4.148">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=pointer]" classname="system" time="2.728">
            <system-out>Each side sees what the other writes: refused, 1</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=pointer]" classname="system" time="2.264">
            <system-out>Each side sees what the other writes: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=pointer]" classname="system" time="2.448">
            <system-out>Each side sees what the other writes: refused, 1</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=ipc]" classname="system" time="2.233">
            <system-out>Each side sees what the other writes: refused, 201</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=ipc]" classname="system" time="3.795">
            <system-out>Each side sees what the other writes: refused, 201</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=ipc]" classname="system" time="2.319">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=ipc]" classname="system" time="2.286">
            <system-out>Each side sees what the other writes: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=ipc]" classname="system" time="2.287">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=vmm]" classname="system" time="2.433">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=vmm]" classname="system" time="3.775">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=vmm]" classname="system" time="2.472">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=vmm]" classname="system" time="2.323">
            <system-out>Each side sees what the other writes: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=vmm]" classname="system" time="2.288">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=vmm-host]" classname="system" time="2.302">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=vmm-host]" classname="system" time="3.888">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=vmm-host]" classname="system" time="2.524">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=vmm-host]" classname="system" time="2.204">
            <system-out>Each side sees what the other writes: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=vmm-host]" classname="system" time="2.665">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=pool]" classname="system" time="2.388">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=pool]" classname="system" time="4.397">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=pool]" classname="system" time="2.648">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=pool]" classname="system" time="2.113">
            <system-out>Each side sees what the other writes: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=pool]" classname="system" time="3.127">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=thread,mechanism=pointer]" classname="system" time="2.594">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=process,mechanism=ipc]" classname="system" time="3.108">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=thread,mechanism=vmm]" classname="system" time="2.874">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=process,mechanism=vmm]" classname="system" time="3.251">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=thread,mechanism=vmm-host]" classname="system" time="3.335">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=process,mechanism=vmm-host]" classname="system" time="3.401">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=process,mechanism=pool]" classname="system" time="3.212">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="host/cpu-as-device" classname="system" time="2.588">
            <system-out>CU_DEVICE_CPU is refused as a device id, and the host cannot be granted access to device memory: refused, 101</system-out>
        </testcase>
        <testcase name="host/hybrid-bandwidth" classname="system" time="0.923">
            <system-out>Memsets, copies and kernels write all of a 2 GiB range that is half device and half host memory: works</system-out>
        </testcase>
        <testcase name="host/hybrid-range" classname="system" time="2.721">
            <system-out>One range can join device and host memory, and the CPU can be granted only the host half: works</system-out>
        </testcase>
        <testcase name="host/hybrid-span" classname="system" time="2.503">
            <system-out>From driver 550.54.14, one memset or copy can span the device half and the host half: works</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemCreate,location=HOST]" classname="system" time="2.354">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: refused, 1</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemCreate,location=HOST_NUMA]" classname="system" time="1.915">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: works</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemCreate,location=HOST_NUMA_CURRENT]" classname="system" time="2.176">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: refused, 1</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemPoolCreate,location=HOST]" classname="system" time="1.819">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: refused, 1</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemPoolCreate,location=HOST_NUMA]" classname="system" time="1.708">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: works</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemPoolCreate,location=HOST_NUMA_CURRENT]" classname="system" time="1.640">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: refused, 1</system-out>
        </testcase>
        <testcase name="host/numa-shared" classname="system" time="1.849">
            <system-out>Another process can import host VMM memory and use it from its CPU: works</system-out>
        </testcase>
        <testcase name="host/numa-without-host-access" classname="system" time="1.769">
            <system-out>A CPU load from host VMM memory crashes if only the GPU was granted access: refused, SIGSEGV</system-out>
        </testcase>
        <testcase name="host/since-12-2" classname="system" time="1.651">
            <system-out>From CUDA 12.2 VMM can allocate host memory, with the same 2 MiB granularity as device memory: works</system-out>
        </testcase>
        <testcase name="init/before-init" classname="system" time="0.382">
            <system-out>Nothing but the version query works before cuInit: refused, 101</system-out>
        </testcase>
        <testcase name="init/no-context" classname="system" time="0.499">
            <system-out>VMM and pools work with no context, while cuMemAlloc, streams and events need one: works</system-out>
        </testcase>
        <testcase name="init/no-visible-device" classname="system" time="0.362">
            <system-out>With CUDA_VISIBLE_DEVICES empty, cuInit fails and the driver stays uninitialised: refused, 100</system-out>
        </testcase>
        <testcase name="ipc/close-own-pointer" classname="system" time="1.507">
            <system-out>The exporter cannot close its own pointer, and trying does no harm: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=device]" classname="system" time="1.748">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: works</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=pitch]" classname="system" time="1.327">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: works</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=managed]" classname="system" time="1.636">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=pinned]" classname="system" time="1.354">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=registered]" classname="system" time="2.550">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=async]" classname="system" time="2.392">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=vmm]" classname="system" time="2.036">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/exporter-exits-before-open" classname="system" time="3.057">
            <system-out>A handle cannot be opened after its exporter has exited: refused, 400</system-out>
        </testcase>
        <testcase name="ipc/exporter-killed-while-open" classname="system" time="2.937">
            <system-out>A killed exporter&apos;s memory stays usable, but its handle opens for no one new: works</system-out>
        </testcase>
        <testcase name="ipc/freed-before-open" classname="system" time="2.496">
            <system-out>A stale handle fails to open, until the address is exported again and it opens the new data: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/freed-while-open" classname="system" time="2.681">
            <system-out>An import that was left open keeps the old data, and does not block the exporter&apos;s next buffer: works</system-out>
        </testcase>
        <testcase name="ipc/handle-kinds-mixed" classname="system" time="2.376">
            <system-out>A memory handle does not open as an event, nor an event handle as memory: refused, 205</system-out>
        </testcase>
        <testcase name="ipc/handles-are-stable" classname="system" time="2.786">
            <system-out>One allocation always exports the same bytes, and another allocation exports different ones: works</system-out>
        </testcase>
        <testcase name="ipc/importer-faults" classname="system" time="5.308">
            <system-out>An importer&apos;s kernel fault spares the exporter, and a reset does not cure the importer: works</system-out>
        </testcase>
        <testcase name="ipc/importer-misuse" classname="system" time="3.284">
            <system-out>An importer can neither export nor free the memory, and trying does no harm: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/interior-pointer" classname="system" time="3.318">
            <system-out>Exporting an interior pointer shares the whole allocation, and the importer gets its base: works</system-out>
        </testcase>
        <testcase name="ipc/null-arguments" classname="system" time="2.670">
            <system-out>Memory and event exports and opens refuse null arguments: works</system-out>
        </testcase>
        <testcase name="ipc/open-flags-and-no-context" classname="system" time="2.965">
            <system-out>Opening a handle needs a current context and exactly the lazy peer access flag: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/open-in-second-context" classname="system" time="4.905">
            <system-out>Only one context in a process can open a handle, though others can copy from the import: refused, 400</system-out>
        </testcase>
        <testcase name="ipc/open-twice" classname="system" time="3.033">
            <system-out>Opening a handle twice gives one address, which lasts until the second close: works</system-out>
        </testcase>
        <testcase name="ipc/open-twice-v1-symbol" classname="system" time="3.111">
            <system-out>The original cuIpcOpenMemHandle symbol refuses a second open: refused, 208</system-out>
        </testcase>
        <testcase name="ipc/pointer-past-end" classname="system" time="2.713">
            <system-out>A pointer beyond the allocation cannot be exported: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/round-trip" classname="system" time="2.793">
            <system-out>A kernel in a second process updates memory through an IPC handle: works</system-out>
        </testcase>
        <testcase name="ipc/same-process" classname="system" time="4.905">
            <system-out>A process cannot open its own handle, in any context: refused, 201</system-out>
        </testcase>
        <testcase name="ipc/sizes[size=4]" classname="system" time="2.791">
            <system-out>An import has exactly the size that was allocated: works</system-out>
        </testcase>
        <testcase name="ipc/sizes[size=40000]" classname="system" time="2.947">
            <system-out>An import has exactly the size that was allocated: works</system-out>
        </testcase>
        <testcase name="ipc/sizes[size=3145728]" classname="system" time="3.267">
            <system-out>An import has exactly the size that was allocated: works</system-out>
        </testcase>
        <testcase name="ipc/small-allocations" classname="system" time="2.989">
            <system-out>Exporting a small allocation exposes its neighbours to the importer&apos;s kernels: works</system-out>
        </testcase>
        <testcase name="ipc/zeroed-handle" classname="system" time="2.834">
            <system-out>An all-zero handle and a null pointer are refused: refused, 1</system-out>
        </testcase>
        <testcase name="isolation/both-are-pid-1" classname="system" time="0.568">
            <system-out>Legacy handles do not open between containers whose processes have the same id, but descriptors do: refused, 201</system-out>
        </testcase>
        <testcase name="isolation/container-exports[mechanism=ipc]" classname="system" time="3.053">
            <system-out>A container can export memory to a process outside it: works</system-out>
        </testcase>
        <testcase name="isolation/container-exports[mechanism=vmm]" classname="system" time="3.465">
            <system-out>A container can export memory to a process outside it: works</system-out>
        </testcase>
        <testcase name="isolation/container-exports[mechanism=vmm-host]" classname="system" time="2.949">
            <system-out>A container can export memory to a process outside it: works</system-out>
        </testcase>
        <testcase name="isolation/container-exports[mechanism=pool]" classname="system" time="3.534">
            <system-out>A container can export memory to a process outside it: works</system-out>
        </testcase>
        <testcase name="isolation/ipc-namespace" classname="system" time="3.731">
            <system-out>Everything can be shared into another IPC namespace: works</system-out>
        </testcase>
        <testcase name="isolation/net-namespace" classname="system" time="3.474">
            <system-out>Everything can be shared into another network namespace: works</system-out>
        </testcase>
        <testcase name="isolation/other-user" classname="system" time="3.126">
            <system-out>Another user can import memory, but not events: refused, 205</system-out>
        </testcase>
        <testcase name="isolation/pid-namespace" classname="system" time="3.256">
            <system-out>Everything can be shared into another PID namespace, if the two process ids differ: works</system-out>
        </testcase>
        <testcase name="isolation/pidfd-across-pid-namespaces" classname="system" time="2.489">
            <system-out>pidfd_getfd cannot take a descriptor from outside the PID namespace: refused, ESRCH</system-out>
        </testcase>
        <testcase name="isolation/private-dev-shm" classname="system" time="2.988">
            <system-out>A private /dev/shm stops events from being shared, but not memory: refused, 205</system-out>
        </testcase>
        <testcase name="isolation/rootless-container" classname="system" time="2.714">
            <system-out>A container with its own PIDs, IPC, network and /dev/shm can import memory, but not events: refused, 205</system-out>
        </testcase>
        <testcase name="lifetime/dead-exporter" classname="system" time="0.569">
            <system-out>A killed exporter&apos;s memory stays allocated until the importer closes it: works</system-out>
        </testcase>
        <testcase name="lifetime/free-memory" classname="system" time="0.358">
            <system-out>An open descriptor holds an allocation&apos;s memory after its handle is released: works</system-out>
        </testcase>
        <testcase name="lifetime/mapping-holds-memory" classname="system" time="0.526">
            <system-out>A forgotten mapping holds the memory after every handle and descriptor is gone: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=device,boundary=thread]" classname="system" time="2.369">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=device,boundary=context]" classname="system" time="3.614">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=pitch,boundary=thread]" classname="system" time="1.851">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=pitch,boundary=context]" classname="system" time="3.046">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=managed,boundary=thread]" classname="system" time="1.716">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=managed,boundary=context]" classname="system" time="3.081">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=pinned,boundary=thread]" classname="system" time="1.702">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=pinned,boundary=context]" classname="system" time="3.088">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=registered,boundary=thread]" classname="system" time="1.565">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=registered,boundary=context]" classname="system" time="2.930">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=async,boundary=thread]" classname="system" time="1.951">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=async,boundary=context]" classname="system" time="3.169">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=vmm,boundary=thread]" classname="system" time="1.867">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=vmm,boundary=context]" classname="system" time="3.075">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/free-async-any-allocator[allocator=cuMemAllocHost]" classname="system" time="1.863">
            <system-out>From driver 595, cuMemFreeAsync also frees pinned and managed memory: refused, 1</system-out>
        </testcase>
        <testcase name="memory/free-async-any-allocator[allocator=cuMemAllocManaged]" classname="system" time="1.529">
            <system-out>From driver 595, cuMemFreeAsync also frees pinned and managed memory: refused, 801</system-out>
        </testcase>
        <testcase name="memory/handle-types[mechanism=ipc]" classname="system" time="1.880">
            <system-out>A pointer&apos;s attributes say which descriptors it can be exported as: works</system-out>
        </testcase>
        <testcase name="memory/handle-types[mechanism=vmm]" classname="system" time="1.893">
            <system-out>A pointer&apos;s attributes say which descriptors it can be exported as: works</system-out>
        </testcase>
        <testcase name="memory/handle-types[mechanism=vmm-host]" classname="system" time="1.867">
            <system-out>A pointer&apos;s attributes say which descriptors it can be exported as: works</system-out>
        </testcase>
        <testcase name="memory/handle-types[mechanism=pool]" classname="system" time="1.909">
            <system-out>A pointer&apos;s attributes say which descriptors it can be exported as: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=device]" classname="system" time="1.590">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=pitch]" classname="system" time="1.780">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=managed]" classname="system" time="1.769">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=pinned]" classname="system" time="1.659">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=registered]" classname="system" time="1.837">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=async]" classname="system" time="1.805">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=vmm]" classname="system" time="1.711">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/pinned-is-mapped" classname="system" time="2.154">
            <system-out>Pinned host memory has one address for the CPU and the GPU: works</system-out>
        </testcase>
        <testcase name="memory/range-of-import[mechanism=ipc]" classname="system" time="1.913">
            <system-out>An address inside an import leads back to its base and size: works</system-out>
        </testcase>
        <testcase name="memory/range-of-import[mechanism=vmm]" classname="system" time="2.452">
            <system-out>An address inside an import leads back to its base and size: works</system-out>
        </testcase>
        <testcase name="memory/range-of-import[mechanism=pool]" classname="system" time="2.512">
            <system-out>An address inside an import leads back to its base and size: works</system-out>
        </testcase>
        <testcase name="memory/range-without-gpu-access" classname="system" time="2.463">
            <system-out>From driver 590, cuMemGetAddressRange knows host memory that only the CPU can reach: refused, 500</system-out>
        </testcase>
        <testcase name="memory/register-twice" classname="system" time="2.409">
            <system-out>Host memory can be registered once in a process, whichever thread asks: refused, 712</system-out>
        </testcase>
        <testcase name="memory/sync-memops" classname="system" time="2.231">
            <system-out>SYNC_MEMOPS can be set on cuMemAlloc memory, but not on a VMM mapping: refused, 801</system-out>
        </testcase>
        <testcase name="mixed-driver/exporter-on-installed" classname="system" time="2.733">
            <system-out>A process on the libcuda under test imports everything from one on the installed libcuda: works</system-out>
        </testcase>
        <testcase name="mixed-driver/importer-counts-references" classname="system" time="3.229">
            <system-out>The importer&apos;s libcuda, not the exporter&apos;s, decides whether pool imports are counted: refused, 1</system-out>
        </testcase>
        <testcase name="mixed-driver/importer-on-installed" classname="system" time="3.226">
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
        <testcase name="pool/current-pool" classname="system" time="2.864">
            <system-out>cuMemAllocAsync gives shareable memory once a shareable pool is the device&apos;s current pool: works</system-out>
        </testcase>
        <testcase name="pool/describes-itself" classname="system" time="3.075">
            <system-out>From CUDA 13.2, an importer can ask a pool where its memory is: refused, 1</system-out>
        </testcase>
        <testcase name="pool/destroy-import-in-use" classname="system" time="3.232">
            <system-out>An imported pool cannot be destroyed while a pointer from it is imported: refused, 1</system-out>
        </testcase>
        <testcase name="pool/export-pool-first" classname="system" time="2.893">
            <system-out>A pointer can be exported only after its pool, and neither passes for another kind of handle: works</system-out>
        </testcase>
        <testcase name="pool/exporter-killed" classname="system" time="3.178">
            <system-out>A pointer can be imported after the pool&apos;s exporter is killed: works</system-out>
        </testcase>
        <testcase name="pool/free-in-stream-order" classname="system" time="3.320">
            <system-out>An importer can free on a stream, and an event orders the exporter&apos;s free after it: works</system-out>
        </testcase>
        <testcase name="pool/freed-before-import" classname="system" time="3.700">
            <system-out>A pointer still imports, with its data, after the exporter frees it and trims the pool: works</system-out>
        </testcase>
        <testcase name="pool/grant-before-import[grant=before]" classname="system" time="3.836">
            <system-out>Granting the GPU access to an imported host pool before importing a pointer breaks the process&apos;s next pool: refused, 2</system-out>
        </testcase>
        <testcase name="pool/grant-before-import[grant=after]" classname="system" time="3.410">
            <system-out>Granting the GPU access to an imported host pool before importing a pointer breaks the process&apos;s next pool: works</system-out>
        </testcase>
        <testcase name="pool/host-access-is-not-inherited" classname="system" time="3.499">
            <system-out>An importer does not inherit the GPU access that the exporter granted on a host pool: works</system-out>
        </testcase>
        <testcase name="pool/host-numa" classname="system" time="3.598">
            <system-out>An import from a host pool is readable by the CPU, but a later grant does not open it to copies: works</system-out>
        </testcase>
        <testcase name="pool/import-pool-twice" classname="system" time="3.512">
            <system-out>Importing one pool twice gives the same pool: works</system-out>
        </testcase>
        <testcase name="pool/import-twice" classname="system" time="3.301">
            <system-out>From driver 595, a pool pointer that was imported twice needs two frees: refused, 1</system-out>
        </testcase>
        <testcase name="pool/import-twice-host" classname="system" time="3.234">
            <system-out>From driver 595, a host pool&apos;s pointer can be imported twice: refused, 208</system-out>
        </testcase>
        <testcase name="pool/importer-limits" classname="system" time="2.788">
            <system-out>An imported pool cannot allocate, become the device&apos;s pool or be exported: refused, 1</system-out>
        </testcase>
        <testcase name="pool/managed-is-synchronous" classname="system" time="2.653">
            <system-out>A managed pool&apos;s memory starts with SYNC_MEMOPS set, as other managed memory does: works</system-out>
        </testcase>
        <testcase name="pool/not-shareable" classname="system" time="2.645">
            <system-out>The default pool, and a pool made with no handle type, cannot be shared: refused, 1</system-out>
        </testcase>
        <testcase name="pool/null-arguments" classname="system" time="2.869">
            <system-out>Pool export and import refuse null arguments and a wrong handle type: works</system-out>
        </testcase>
        <testcase name="pool/round-trip" classname="system" time="2.871">
            <system-out>A second process imports a pool, then a pointer, and its kernel updates the memory: works</system-out>
        </testcase>
        <testcase name="pool/several-pools" classname="system" time="2.947">
            <system-out>Buffers from several pools can be imported side by side: works</system-out>
        </testcase>
        <testcase name="pool/usage-and-trim" classname="system" time="2.439">
            <system-out>A pool counts what is in use, and keeps freed memory up to its threshold until it is trimmed: works</system-out>
        </testcase>
        <testcase name="pool/wrong-pool" classname="system" time="2.844">
            <system-out>Export data is refused if it is all zeros or meets another pool: refused, 1</system-out>
        </testcase>
        <testcase name="process/copy-through-host[boundary=context]" classname="system" time="4.477">
            <system-out>A copy through host memory carries data to any other context or process: works</system-out>
        </testcase>
        <testcase name="process/copy-through-host[boundary=process]" classname="system" time="3.076">
            <system-out>A copy through host memory carries data to any other context or process: works</system-out>
        </testcase>
        <testcase name="process/copy-through-host[boundary=container]" classname="system" time="2.949">
            <system-out>A copy through host memory carries data to any other context or process: works</system-out>
        </testcase>
        <testcase name="process/raw-pointer" classname="system" time="3.464">
            <system-out>Another process cannot use a device pointer: refused, 1</system-out>
        </testcase>
        <testcase name="process/raw-pointer-aliases-own" classname="system" time="3.561">
            <system-out>Two processes that allocate alike get different addresses: refused, 1</system-out>
        </testcase>
        <testcase name="process/raw-pointer-in-kernel" classname="system" time="3.302">
            <system-out>A kernel that uses another process&apos;s pointer faults, and harms only its own process: refused, 700</system-out>
        </testcase>
        <testcase name="race/import-against-last-release[mechanism=vmm]" classname="system" time="3.325">
            <system-out>An import that races the exporter&apos;s last release gets the data, because the descriptor holds it: works</system-out>
        </testcase>
        <testcase name="race/import-against-last-release[mechanism=vmm-host]" classname="system" time="3.551">
            <system-out>An import that races the exporter&apos;s last release gets the data, because the descriptor holds it: works</system-out>
        </testcase>
        <testcase name="race/processes-import-at-once[mechanism=ipc]" classname="system" time="4.636">
            <system-out>Two processes can import and close one export at once, over and over: works</system-out>
        </testcase>
        <testcase name="race/processes-import-at-once[mechanism=vmm]" classname="system" time="4.954">
            <system-out>Two processes can import and close one export at once, over and over: works</system-out>
        </testcase>
        <testcase name="race/processes-import-at-once[mechanism=vmm-host]" classname="system" time="5.174">
            <system-out>Two processes can import and close one export at once, over and over: works</system-out>
        </testcase>
        <testcase name="race/processes-import-at-once[mechanism=pool]" classname="system" time="4.661">
            <system-out>Two processes can import and close one export at once, over and over: works</system-out>
        </testcase>
        <testcase name="race/threads-import-at-once[mechanism=ipc]" classname="system" time="3.832">
            <system-out>Several threads can import, read and close one export at once: works</system-out>
        </testcase>
        <testcase name="race/threads-import-at-once[mechanism=vmm]" classname="system" time="5.376">
            <system-out>Several threads can import, read and close one export at once: works</system-out>
        </testcase>
        <testcase name="race/threads-import-at-once[mechanism=vmm-host]" classname="system" time="6.899">
            <system-out>Several threads can import, read and close one export at once: works</system-out>
        </testcase>
        <testcase name="sync/atomic-counter[mechanism=ipc]" classname="system" time="3.272">
            <system-out>System-scope atomics from many blocks in two processes lose no update: works</system-out>
        </testcase>
        <testcase name="sync/atomic-counter[mechanism=vmm]" classname="system" time="3.216">
            <system-out>System-scope atomics from many blocks in two processes lose no update: works</system-out>
        </testcase>
        <testcase name="sync/atomic-counter[mechanism=pool]" classname="system" time="3.397">
            <system-out>System-scope atomics from many blocks in two processes lose no update: works</system-out>
        </testcase>
        <testcase name="sync/locked-counter[mechanism=ipc]" classname="system" time="2.968">
            <system-out>A spin lock in shared memory lets kernels in two processes take turns: works</system-out>
        </testcase>
        <testcase name="sync/locked-counter[mechanism=vmm]" classname="system" time="3.658">
            <system-out>A spin lock in shared memory lets kernels in two processes take turns: works</system-out>
        </testcase>
        <testcase name="sync/locked-counter[mechanism=pool]" classname="system" time="3.228">
            <system-out>A spin lock in shared memory lets kernels in two processes take turns: works</system-out>
        </testcase>
        <testcase name="sync/racy-counter" classname="system" time="2.886">
            <system-out>Plain increments from many blocks in two processes lose updates: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=process,mechanism=ipc]" classname="system" time="3.497">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=container,mechanism=ipc]" classname="system" time="3.345">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=process,mechanism=vmm]" classname="system" time="3.292">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=container,mechanism=vmm]" classname="system" time="3.467">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=process,mechanism=vmm-host]" classname="system" time="3.454">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=container,mechanism=vmm-host]" classname="system" time="3.580">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/wait-conditions[condition=EQ]" classname="system" time="3.242">
            <system-out>A stream&apos;s wait on a shared word ends only when its condition holds: works</system-out>
        </testcase>
        <testcase name="sync/wait-conditions[condition=GEQ]" classname="system" time="3.172">
            <system-out>A stream&apos;s wait on a shared word ends only when its condition holds: works</system-out>
        </testcase>
        <testcase name="sync/wait-conditions[condition=AND]" classname="system" time="3.031">
            <system-out>A stream&apos;s wait on a shared word ends only when its condition holds: works</system-out>
        </testcase>
        <testcase name="sync/wait-value-needs-fixed-memory[allocator=cuMemAllocAsync]" classname="system" time="2.368">
            <system-out>A stream cannot wait for a value in pool or managed memory: refused, 1</system-out>
        </testcase>
        <testcase name="sync/wait-value-needs-fixed-memory[allocator=cuMemAllocManaged]" classname="system" time="2.108">
            <system-out>A stream cannot wait for a value in pool or managed memory: refused, 1</system-out>
        </testcase>
        <testcase name="thread/attach-needs-context" classname="system" time="2.096">
            <system-out>cuCtxAttach cannot bring a context to another thread: it returns INVALID_CONTEXT there: refused, 201</system-out>
        </testcase>
        <testcase name="thread/capture-blocks-other-thread" classname="system" time="1.948">
            <system-out>A global stream capture forbids allocation in other threads, but not export: refused, 900</system-out>
        </testcase>
        <testcase name="thread/context-destroyed-elsewhere" classname="system" time="3.011">
            <system-out>Destroying a context breaks it for every thread that has it current: refused, 201</system-out>
        </testcase>
        <testcase name="thread/independent-streams" classname="system" time="1.757">
            <system-out>One thread&apos;s kernel runs while another thread&apos;s stream is held up: works</system-out>
        </testcase>
        <testcase name="thread/kernels-at-once[boundary=thread]" classname="system" time="1.807">
            <system-out>Two threads can launch kernels on one buffer at once: works</system-out>
        </testcase>
        <testcase name="thread/kernels-at-once[boundary=context]" classname="system" time="2.637">
            <system-out>Two threads can launch kernels on one buffer at once: works</system-out>
        </testcase>
        <testcase name="thread/mem-info" classname="system" time="2.706">
            <system-out>cuMemGetInfo answers in any thread that has a context, and gives an error in one that has none: works</system-out>
        </testcase>
        <testcase name="thread/migrate" classname="system" time="1.577">
            <system-out>A context moves to another thread, with its memory, when one pops it and the other pushes it: works</system-out>
        </testcase>
        <testcase name="thread/no-current-context" classname="system" time="1.319">
            <system-out>A thread with no current context cannot use a device pointer, though it can query and free it: refused, 201
line 17: from cuModuleLoadData</system-out>
        </testcase>
        <testcase name="thread/one-owner" classname="system" time="1.586">
            <system-out>One thread can make all the calls for others that have no context: works</system-out>
        </testcase>
        <testcase name="thread/own-context" classname="system" time="3.065">
            <system-out>A thread with a context of its own can use and free another thread&apos;s pointer: works</system-out>
        </testcase>
        <testcase name="thread/pointer-across-contexts" classname="system" time="3.103">
            <system-out>Since CUDA 4.0, a copy accepts a pointer from another thread&apos;s context: works</system-out>
        </testcase>
        <testcase name="thread/primary-released" classname="system" time="3.262">
            <system-out>The primary context has one reference count for all threads, and the last release ends it: refused, 201</system-out>
        </testcase>
        <testcase name="thread/primary-reset-elsewhere" classname="system" time="5.146">
            <system-out>One thread&apos;s reset of the primary context frees every thread&apos;s memory: refused, 709</system-out>
        </testcase>
        <testcase name="thread/push-pop-attach" classname="system" time="1.578">
            <system-out>One context can be current in two threads, and each pushes, attaches and pops on its own: works</system-out>
        </testcase>
        <testcase name="thread/push-while-current[symbol=cuCtxPushCurrent]" classname="system" time="1.599">
            <system-out>Since CUDA 4.0, a thread can push a context that is still current in another: refused, 201</system-out>
        </testcase>
        <testcase name="thread/push-while-current[symbol=cuCtxPushCurrent_v2]" classname="system" time="1.469">
            <system-out>Since CUDA 4.0, a thread can push a context that is still current in another: works</system-out>
        </testcase>
        <testcase name="thread/shared-context" classname="system" time="1.710">
            <system-out>A thread with the same context current can use and free another thread&apos;s pointer: works</system-out>
        </testcase>
        <testcase name="thread/vmm-across-contexts" classname="system" time="6.510">
            <system-out>A VMM mapping belongs to the process, and survives a reset of the context that made it: works</system-out>
        </testcase>
        <testcase name="vmm/access-is-per-mapping" classname="system" time="2.091">
            <system-out>An exporter&apos;s read-only access does not bind the importer: works</system-out>
        </testcase>
        <testcase name="vmm/bad-descriptors" classname="system" time="2.221">
            <system-out>Importing a descriptor that is closed or not CUDA&apos;s gives UNKNOWN: refused, 999</system-out>
        </testcase>
        <testcase name="vmm/granularity" classname="system" time="1.952">
            <system-out>An allocation&apos;s size must be a non-zero multiple of the granularity: works</system-out>
        </testcase>
        <testcase name="vmm/handle-types" classname="system" time="2.150">
            <system-out>An allocation can be exported only as a handle type that it was created with: refused, 1</system-out>
        </testcase>
        <testcase name="vmm/map-rules" classname="system" time="2.391">
            <system-out>An import must be mapped, opened to access and unmapped as a whole: works</system-out>
        </testcase>
        <testcase name="vmm/no-access-in-kernel" classname="system" time="3.011">
            <system-out>A kernel faults on a mapping that has no access granted: refused, 700</system-out>
        </testcase>
        <testcase name="vmm/no-access-set" classname="system" time="2.791">
            <system-out>A new mapping refuses copies and memsets until access is granted: works</system-out>
        </testcase>
        <testcase name="vmm/null-arguments" classname="system" time="3.439">
            <system-out>VMM export and import refuse null arguments and unknown flags: works</system-out>
        </testcase>
        <testcase name="vmm/outlives-exporter" classname="system" time="3.439">
            <system-out>A descriptor can be imported after its exporter is killed: works</system-out>
        </testcase>
        <testcase name="vmm/rdma-capable" classname="system" time="3.065">
            <system-out>Memory marked for GPUDirect RDMA can be mapped and shared where the GPU advertises it: works</system-out>
        </testcase>
        <testcase name="vmm/read-only-importer" classname="system" time="3.394">
            <system-out>A read-only mapping can be read but refuses copies into it and memsets: works</system-out>
        </testcase>
        <testcase name="vmm/read-only-in-kernel" classname="system" time="3.473">
            <system-out>A kernel that writes to a read-only mapping faults, and the data is unchanged: refused, 700</system-out>
        </testcase>
        <testcase name="vmm/round-trip" classname="system" time="3.031">
            <system-out>A mapped import works after its descriptor is closed and its handle is released: works</system-out>
        </testcase>
        <testcase name="vmm/same-process-and-re-export" classname="system" time="3.536">
            <system-out>The exporter can import its own descriptor as a new handle, but no import can be exported: works</system-out>
        </testcase>
        <testcase name="vmm/several-allocations" classname="system" time="3.462">
            <system-out>Several allocations can be imported into one range, in any order: works</system-out>
        </testcase>
        <testcase name="vmm/unaligned-map" classname="system" time="3.179">
            <system-out>A mapping that ignores the granularity fails and leaves the range usable: works</system-out>
        </testcase>
        <testcase name="width/attributes" classname="system" time="0.536">
            <system-out>Only a 64-bit process has unified addressing, VMM and pools: works</system-out>
        </testcase>
        <testcase name="width/ipc-export" classname="system" time="2.793">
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
        <testcase name="width/vmm" classname="system" time="3.114">
            <system-out>VMM export and import work only in a 64-bit process: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-cumem[boundary=process]" classname="system" time="3.079">
            <system-out>NCCL can export a buffer from its proxy thread, and the peer can free the import by its address: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-cumem[boundary=container]" classname="system" time="3.398">
            <system-out>NCCL can export a buffer from its proxy thread, and the peer can free the import by its address: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-host" classname="system" time="3.724">
            <system-out>NCCL can probe for host VMM memory and use it as a channel between CPUs and GPUs: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-legacy" classname="system" time="3.418">
            <system-out>NCCL ranks can register user buffers by legacy IPC and open each other&apos;s: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-same-process" classname="system" time="2.730">
            <system-out>NCCL ranks in one process can map a buffer at a second address with no export: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-shm[boundary=process]" classname="system" time="2.933">
            <system-out>NCCL can fall back to a shared-memory file that both ranks register: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-shm[boundary=container]" classname="system" time="3.105">
            <system-out>NCCL can fall back to a shared-memory file that both ranks register: works</system-out>
        </testcase>
        <testcase name="workloads/pytorch-expandable-segments" classname="system" time="3.392">
            <system-out>PyTorch can share an expandable segment chunk by chunk, through pidfd_getfd: works</system-out>
        </testcase>
        <testcase name="workloads/pytorch-legacy-ipc" classname="system" time="2.843">
            <system-out>PyTorch can send a tensor from inside a cached segment, ordered by an event: works</system-out>
        </testcase>
        <testcase name="workloads/triton-shared-memory[boundary=process]" classname="system" time="3.867">
            <system-out>Triton&apos;s server can register a client&apos;s region, check its size and write a result into it: works</system-out>
        </testcase>
        <testcase name="workloads/triton-shared-memory[boundary=container]" classname="system" time="3.546">
            <system-out>Triton&apos;s server can register a client&apos;s region, check its size and write a result into it: works</system-out>
        </testcase>
        <testcase name="workloads/ucx-legacy" classname="system" time="3.558">
            <system-out>UCX can open an interior pointer&apos;s handle from a progress thread that borrows the primary context: works</system-out>
        </testcase>
        <testcase name="workloads/ucx-pool" classname="system" time="3.425">
            <system-out>UCX can share a pool buffer that it knows only by address, and grant access after the import: works</system-out>
        </testcase>
        <testcase name="workloads/ucx-vmm" classname="system" time="3.257">
            <system-out>UCX can share a VMM buffer that it knows only by address, and keep only the mapping: works</system-out>
        </testcase>
        <testcase name="workloads/vllm-custom-all-reduce" classname="system" time="3.191">
            <system-out>vLLM&apos;s ranks can exchange graph buffers by base handle and offset, and add into each other&apos;s: works</system-out>
        </testcase>
        <testcase name="workloads/vllm-sleep-and-wake" classname="system" time="0.371">
            <system-out>vLLM can give its memory back while asleep, and wake at the same address with its data: works</system-out>
        </testcase>
        <testcase name="import-twice" classname="system" time="2.981">
            <system-out>A pool pointer that was imported twice survives its first free: refused, 1</system-out>
        </testcase>
        <testcase name="open-across-boundaries[boundary=thread]" classname="system" time="2.821">
            <system-out>An IPC handle opens only in another 64-bit process: refused, 201</system-out>
        </testcase>
        <testcase name="open-across-boundaries[boundary=context]" classname="system" time="2.743">
            <system-out>An IPC handle opens only in another 64-bit process: refused, 201</system-out>
        </testcase>
        <testcase name="open-across-boundaries[boundary=process]" classname="system" time="1.654">
            <system-out>An IPC handle opens only in another 64-bit process: works</system-out>
        </testcase>
        <testcase name="round-trip" classname="system" time="1.211">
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
    <testsuite name="590" tests="361" skipped="16" errors="0" failures="0" time="956.145">
        <properties>
            <property name="simulated" value="false"/>
            <property name="bits" value="64"/>
            <property name="driver" value="590.48.01"/>
            <property name="kernel_driver" value="580.178.04"/>
            <property name="cuda" value="13.1"/>
            <property name="gpu" value="NVIDIA H200"/>
        </properties>
        <testcase name="context/module-belongs-to-one" classname="590" time="2.773">
            <system-out>A kernel loaded in one context cannot be launched in another: refused, 400</system-out>
        </testcase>
        <testcase name="context/peer-copy-on-one-gpu" classname="590" time="2.871">
            <system-out>cuMemcpyPeer copies between two contexts on one GPU: works</system-out>
        </testcase>
        <testcase name="context/primary-reset" classname="590" time="4.413">
            <system-out>A reset primary context stays current but dead until it is retained again: works</system-out>
        </testcase>
        <testcase name="context/stack" classname="590" time="4.757">
            <system-out>Contexts on one thread form a stack, and an allocation belongs to the one on top: works</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf[allocator=device]" classname="590" time="1.471">
            <system-out>Device memory exports as a dma-buf, and managed memory does not: works</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf[allocator=vmm]" classname="590" time="1.418">
            <system-out>Device memory exports as a dma-buf, and managed memory does not: works</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf[allocator=managed]" classname="590" time="1.261">
            <system-out>Device memory exports as a dma-buf, and managed memory does not: refused, 1</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf-inside-pool" classname="590" time="1.341">
            <system-out>From driver 590, a dma-buf can start inside a pool allocation: works</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf-later-in-pool" classname="590" time="1.770">
            <system-out>From driver 590, a pool&apos;s second allocation can be exported as a dma-buf: works</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf-of-managed-pool" classname="590" time="2.183">
            <system-out>Asking for a dma-buf of a managed pool&apos;s memory crashes the process: refused, SIGSEGV</system-out>
        </testcase>
        <testcase name="descriptor/duplicate[mechanism=vmm]" classname="590" time="2.211">
            <system-out>A duplicate of an exported descriptor imports after the original is closed: works</system-out>
        </testcase>
        <testcase name="descriptor/duplicate[mechanism=vmm-host]" classname="590" time="2.287">
            <system-out>A duplicate of an exported descriptor imports after the original is closed: works</system-out>
        </testcase>
        <testcase name="descriptor/limit" classname="590" time="2.472">
            <system-out>An export fails cleanly at the descriptor limit, and works once there is room: works</system-out>
        </testcase>
        <testcase name="descriptor/no-leak[mechanism=ipc]" classname="590" time="3.054">
            <system-out>Sharing and releasing memory over and over leaks no descriptor: works</system-out>
        </testcase>
        <testcase name="descriptor/no-leak[mechanism=vmm]" classname="590" time="3.311">
            <system-out>Sharing and releasing memory over and over leaks no descriptor: works</system-out>
        </testcase>
        <testcase name="descriptor/no-leak[mechanism=vmm-host]" classname="590" time="4.319">
            <system-out>Sharing and releasing memory over and over leaks no descriptor: works</system-out>
        </testcase>
        <testcase name="descriptor/no-leak[mechanism=pool]" classname="590" time="3.277">
            <system-out>Sharing and releasing memory over and over leaks no descriptor: works</system-out>
        </testcase>
        <testcase name="descriptor/one-per-export" classname="590" time="2.283">
            <system-out>Each VMM export opens one descriptor, and an import opens none: works</system-out>
        </testcase>
        <testcase name="device/attributes" classname="590" time="0.529">
            <system-out>A Hopper GPU advertises every way of sharing: works</system-out>
        </testcase>
        <testcase name="device/newer-attribute" classname="590" time="0.402">
            <system-out>An attribute that came with CUDA 13.1 is an invalid value before it: works</system-out>
        </testcase>
        <testcase name="device/ordinals" classname="590" time="2.440">
            <system-out>Device 0 exists and is current, and an ordinal beyond the count is refused: works</system-out>
        </testcase>
        <testcase name="device/unknown-attribute" classname="590" time="2.111">
            <system-out>Asking for an attribute that the driver lacks fails, and later calls are unharmed: works</system-out>
        </testcase>
        <testcase name="event/across-boundaries[boundary=process]" classname="590" time="2.061">
            <system-out>An event opens in another process only if the two share /dev/shm: works</system-out>
        </testcase>
        <testcase name="event/across-boundaries[boundary=container]" classname="590" time="2.365">
            <system-out>An event opens in another process only if the two share /dev/shm: refused, 205</system-out>
        </testcase>
        <testcase name="event/flags" classname="590" time="2.761">
            <system-out>Only an event made with INTERPROCESS and DISABLE_TIMING can be exported: works</system-out>
        </testcase>
        <testcase name="event/host-waits-for-kernel" classname="590" time="3.101">
            <system-out>cuEventSynchronize on an imported event blocks until the other process&apos;s kernel ends: works</system-out>
        </testcase>
        <testcase name="event/importer-records" classname="590" time="2.869">
            <system-out>The exporter waits for work that the importer recorded: works</system-out>
        </testcase>
        <testcase name="event/importer-side" classname="590" time="3.204">
            <system-out>An imported event can be recorded and opened again, but not timed or exported: works</system-out>
        </testcase>
        <testcase name="event/orders-work[mechanism=ipc]" classname="590" time="3.388">
            <system-out>A shared event orders two processes&apos; work if the record is issued before the wait: works</system-out>
        </testcase>
        <testcase name="event/orders-work[mechanism=vmm]" classname="590" time="3.130">
            <system-out>A shared event orders two processes&apos; work if the record is issued before the wait: works</system-out>
        </testcase>
        <testcase name="event/orders-work[mechanism=vmm-host]" classname="590" time="3.475">
            <system-out>A shared event orders two processes&apos; work if the record is issued before the wait: works</system-out>
        </testcase>
        <testcase name="event/orders-work[mechanism=pool]" classname="590" time="2.896">
            <system-out>A shared event orders two processes&apos; work if the record is issued before the wait: works</system-out>
        </testcase>
        <testcase name="event/other-context[kind=ordinary]" classname="590" time="4.069">
            <system-out>Waiting for an interprocess event from another context of the same process crashes it: works</system-out>
        </testcase>
        <testcase name="event/other-context[kind=interprocess]" classname="590" time="4.683">
            <system-out>Waiting for an interprocess event from another context of the same process crashes it: refused, SIGSEGV</system-out>
        </testcase>
        <testcase name="event/outlives-exporter" classname="590" time="2.432">
            <system-out>An event handle still opens after the event is destroyed, and after its exporter exits: works</system-out>
        </testcase>
        <testcase name="event/wait-before-record" classname="590" time="2.425">
            <system-out>A wait issued before the record waits for nothing, and silently reads stale data: works</system-out>
        </testcase>
        <testcase name="fabric/needs-imex" classname="590" time="2.270">
            <system-out>Fabric handles are advertised, but refused without an IMEX channel: refused, 800</system-out>
        </testcase>
        <testcase name="fabric/pool-is-no-probe" classname="590" time="2.257">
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
        <testcase name="fabric/zeroed-handle" classname="590" time="2.068">
            <system-out>An all-zero fabric handle is refused, with a code that depends on the IMEX set-up: refused, 801</system-out>
        </testcase>
        <testcase name="fork/after-context" classname="590" time="1.993">
            <system-out>A child forked after CUDA was in use cannot use CUDA, and the parent is unharmed: refused, 3</system-out>
        </testcase>
        <testcase name="fork/after-init-only" classname="590" time="0.301">
            <system-out>cuInit alone in the parent is enough to break a forked child: refused, 3</system-out>
        </testcase>
        <testcase name="fork/before-init" classname="590" time="4.360">
            <system-out>A child forked before cuInit can initialise and share, even if the parent asked for the version: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=context,mechanism=pointer]" classname="590" time="4.188">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=process,mechanism=ipc]" classname="590" time="2.071">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=context,mechanism=vmm]" classname="590" time="4.473">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=process,mechanism=vmm]" classname="590" time="2.202">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=context,mechanism=vmm-host]" classname="590" time="4.846">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=process,mechanism=vmm-host]" classname="590" time="2.741">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=process,mechanism=pool]" classname="590" time="3.094">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/exporter-exits[boundary=process,mechanism=ipc]" classname="590" time="3.236">
            <system-out>An import stays usable after the exporter exits: works</system-out>
        </testcase>
        <testcase name="grid/exporter-exits[boundary=process,mechanism=vmm]" classname="590" time="3.080">
            <system-out>An import stays usable after the exporter exits: works</system-out>
        </testcase>
        <testcase name="grid/exporter-exits[boundary=process,mechanism=vmm-host]" classname="590" time="3.297">
            <system-out>An import stays usable after the exporter exits: works</system-out>
        </testcase>
        <testcase name="grid/exporter-exits[boundary=process,mechanism=pool]" classname="590" time="3.377">
            <system-out>An import stays usable after the exporter exits: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=thread,mechanism=pointer]" classname="590" time="2.592">
            <system-out>An import keeps its data after the exporter frees the memory: refused, 1</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=process,mechanism=ipc]" classname="590" time="2.538">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=thread,mechanism=vmm]" classname="590" time="2.837">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=process,mechanism=vmm]" classname="590" time="2.686">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=thread,mechanism=vmm-host]" classname="590" time="2.280">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=process,mechanism=vmm-host]" classname="590" time="2.519">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=process,mechanism=pool]" classname="590" time="3.117">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-killed[boundary=process,mechanism=ipc]" classname="590" time="3.018">
            <system-out>An import stays usable after the exporter is killed: works</system-out>
        </testcase>
        <testcase name="grid/exporter-killed[boundary=process,mechanism=vmm]" classname="590" time="2.915">
            <system-out>An import stays usable after the exporter is killed: works</system-out>
        </testcase>
        <testcase name="grid/exporter-killed[boundary=process,mechanism=vmm-host]" classname="590" time="3.203">
            <system-out>An import stays usable after the exporter is killed: works</system-out>
        </testcase>
        <testcase name="grid/exporter-killed[boundary=process,mechanism=pool]" classname="590" time="3.261">
            <system-out>An import stays usable after the exporter is killed: works</system-out>
        </testcase>
        <testcase name="grid/fork-server[boundary=fork,mechanism=ipc]" classname="590" time="5.331">
            <system-out>A worker forked from a server that never initialised CUDA can import: works</system-out>
        </testcase>
        <testcase name="grid/fork-server[boundary=fork,mechanism=vmm]" classname="590" time="4.867">
            <system-out>A worker forked from a server that never initialised CUDA can import: works</system-out>
        </testcase>
        <testcase name="grid/fork-server[boundary=fork,mechanism=pool]" classname="590" time="4.684">
            <system-out>A worker forked from a server that never initialised CUDA can import: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=process,mechanism=ipc]" classname="590" time="2.396">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=container,mechanism=ipc]" classname="590" time="3.162">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=process,mechanism=vmm]" classname="590" time="3.027">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=container,mechanism=vmm]" classname="590" time="3.122">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=process,mechanism=vmm-host]" classname="590" time="3.120">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=container,mechanism=vmm-host]" classname="590" time="3.412">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=process,mechanism=pool]" classname="590" time="3.649">
            <system-out>Memory that was imported twice survives the first close: refused, 1</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=container,mechanism=pool]" classname="590" time="3.368">
            <system-out>Memory that was imported twice survives the first close: refused, 1</system-out>
        </testcase>
        <testcase name="grid/importer-killed[boundary=process,mechanism=ipc]" classname="590" time="3.127">
            <system-out>The exporter keeps its memory, and can free it, after an importer is killed: works</system-out>
        </testcase>
        <testcase name="grid/importer-killed[boundary=process,mechanism=vmm]" classname="590" time="3.425">
            <system-out>The exporter keeps its memory, and can free it, after an importer is killed: works</system-out>
        </testcase>
        <testcase name="grid/importer-killed[boundary=process,mechanism=vmm-host]" classname="590" time="2.933">
            <system-out>The exporter keeps its memory, and can free it, after an importer is killed: works</system-out>
        </testcase>
        <testcase name="grid/importer-killed[boundary=process,mechanism=pool]" classname="590" time="3.304">
            <system-out>The exporter keeps its memory, and can free it, after an importer is killed: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=context,mechanism=pointer]" classname="590" time="4.450">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=process,mechanism=ipc]" classname="590" time="2.809">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=context,mechanism=vmm]" classname="590" time="5.056">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=process,mechanism=vmm]" classname="590" time="2.674">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=context,mechanism=vmm-host]" classname="590" time="4.876">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=process,mechanism=vmm-host]" classname="590" time="2.839">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=process,mechanism=pool]" classname="590" time="2.865">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/memory-returned[boundary=process,mechanism=ipc]" classname="590" time="0.556">
            <system-out>Shared memory goes back to the device at the last close, and no sooner: works</system-out>
        </testcase>
        <testcase name="grid/memory-returned[boundary=process,mechanism=vmm]" classname="590" time="0.554">
            <system-out>Shared memory goes back to the device at the last close, and no sooner: works</system-out>
        </testcase>
        <testcase name="grid/memory-returned[boundary=process,mechanism=pool]" classname="590" time="0.556">
            <system-out>Shared memory goes back to the device at the last close, and no sooner: works</system-out>
        </testcase>
        <testcase name="grid/re-export[boundary=process,mechanism=ipc]" classname="590" time="3.000">
            <system-out>An importer cannot export what it imported: refused, 1</system-out>
        </testcase>
        <testcase name="grid/re-export[boundary=process,mechanism=vmm]" classname="590" time="3.210">
            <system-out>An importer cannot export what it imported: refused, 1</system-out>
        </testcase>
        <testcase name="grid/re-export[boundary=process,mechanism=vmm-host]" classname="590" time="3.532">
            <system-out>An importer cannot export what it imported: refused, 1</system-out>
        </testcase>
        <testcase name="grid/re-export[boundary=process,mechanism=pool]" classname="590" time="3.004">
            <system-out>An importer cannot export what it imported: refused, 1</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=process,mechanism=ipc]" classname="590" time="3.298">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=container,mechanism=ipc]" classname="590" time="3.370">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=process,mechanism=vmm]" classname="590" time="3.509">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=container,mechanism=vmm]" classname="590" time="3.218">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=process,mechanism=vmm-host]" classname="590" time="3.119">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=container,mechanism=vmm-host]" classname="590" time="2.946">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=process,mechanism=pool]" classname="590" time="3.160">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=container,mechanism=pool]" classname="590" time="2.969">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=pointer]" classname="590" time="2.667">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=pointer]" classname="590" time="4.241">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=pointer]" classname="590" time="2.488">
            <system-out>Each side sees what the other writes: refused, 1</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=pointer]" classname="590" time="2.157">
            <system-out>Each side sees what the other writes: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=pointer]" classname="590" time="2.449">
            <system-out>Each side sees what the other writes: refused, 1</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=ipc]" classname="590" time="2.180">
            <system-out>Each side sees what the other writes: refused, 201</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=ipc]" classname="590" time="3.700">
            <system-out>Each side sees what the other writes: refused, 201</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=ipc]" classname="590" time="2.470">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=ipc]" classname="590" time="2.268">
            <system-out>Each side sees what the other writes: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=ipc]" classname="590" time="2.545">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=vmm]" classname="590" time="2.229">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=vmm]" classname="590" time="3.611">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=vmm]" classname="590" time="2.363">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=vmm]" classname="590" time="2.218">
            <system-out>Each side sees what the other writes: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=vmm]" classname="590" time="2.419">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=vmm-host]" classname="590" time="2.273">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=vmm-host]" classname="590" time="3.701">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=vmm-host]" classname="590" time="2.258">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=vmm-host]" classname="590" time="2.169">
            <system-out>Each side sees what the other writes: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=vmm-host]" classname="590" time="2.710">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=pool]" classname="590" time="2.078">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=pool]" classname="590" time="3.869">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=pool]" classname="590" time="2.939">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=pool]" classname="590" time="2.222">
            <system-out>Each side sees what the other writes: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=pool]" classname="590" time="2.618">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=thread,mechanism=pointer]" classname="590" time="2.430">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=process,mechanism=ipc]" classname="590" time="3.177">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=thread,mechanism=vmm]" classname="590" time="2.965">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=process,mechanism=vmm]" classname="590" time="3.461">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=thread,mechanism=vmm-host]" classname="590" time="3.055">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=process,mechanism=vmm-host]" classname="590" time="3.180">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=process,mechanism=pool]" classname="590" time="3.114">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="host/cpu-as-device" classname="590" time="2.801">
            <system-out>CU_DEVICE_CPU is refused as a device id, and the host cannot be granted access to device memory: refused, 101</system-out>
        </testcase>
        <testcase name="host/hybrid-bandwidth" classname="590" time="0.968">
            <system-out>Memsets, copies and kernels write all of a 2 GiB range that is half device and half host memory: works</system-out>
        </testcase>
        <testcase name="host/hybrid-range" classname="590" time="2.957">
            <system-out>One range can join device and host memory, and the CPU can be granted only the host half: works</system-out>
        </testcase>
        <testcase name="host/hybrid-span" classname="590" time="2.595">
            <system-out>From driver 550.54.14, one memset or copy can span the device half and the host half: works</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemCreate,location=HOST]" classname="590" time="2.129">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: refused, 1</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemCreate,location=HOST_NUMA]" classname="590" time="1.915">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: works</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemCreate,location=HOST_NUMA_CURRENT]" classname="590" time="1.790">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: refused, 1</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemPoolCreate,location=HOST]" classname="590" time="1.777">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: refused, 1</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemPoolCreate,location=HOST_NUMA]" classname="590" time="1.634">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: works</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemPoolCreate,location=HOST_NUMA_CURRENT]" classname="590" time="1.707">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: refused, 1</system-out>
        </testcase>
        <testcase name="host/numa-shared" classname="590" time="1.728">
            <system-out>Another process can import host VMM memory and use it from its CPU: works</system-out>
        </testcase>
        <testcase name="host/numa-without-host-access" classname="590" time="1.516">
            <system-out>A CPU load from host VMM memory crashes if only the GPU was granted access: refused, SIGSEGV</system-out>
        </testcase>
        <testcase name="host/since-12-2" classname="590" time="1.705">
            <system-out>From CUDA 12.2 VMM can allocate host memory, with the same 2 MiB granularity as device memory: works</system-out>
        </testcase>
        <testcase name="init/before-init" classname="590" time="0.362">
            <system-out>Nothing but the version query works before cuInit: refused, 101</system-out>
        </testcase>
        <testcase name="init/no-context" classname="590" time="0.381">
            <system-out>VMM and pools work with no context, while cuMemAlloc, streams and events need one: works</system-out>
        </testcase>
        <testcase name="init/no-visible-device" classname="590" time="0.243">
            <system-out>With CUDA_VISIBLE_DEVICES empty, cuInit fails and the driver stays uninitialised: refused, 100</system-out>
        </testcase>
        <testcase name="ipc/close-own-pointer" classname="590" time="1.629">
            <system-out>The exporter cannot close its own pointer, and trying does no harm: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=device]" classname="590" time="1.430">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: works</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=pitch]" classname="590" time="1.706">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: works</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=managed]" classname="590" time="1.448">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=pinned]" classname="590" time="1.864">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=registered]" classname="590" time="1.280">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=async]" classname="590" time="1.545">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=vmm]" classname="590" time="1.500">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/exporter-exits-before-open" classname="590" time="2.516">
            <system-out>A handle cannot be opened after its exporter has exited: refused, 400</system-out>
        </testcase>
        <testcase name="ipc/exporter-killed-while-open" classname="590" time="3.221">
            <system-out>A killed exporter&apos;s memory stays usable, but its handle opens for no one new: works</system-out>
        </testcase>
        <testcase name="ipc/freed-before-open" classname="590" time="2.916">
            <system-out>A stale handle fails to open, until the address is exported again and it opens the new data: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/freed-while-open" classname="590" time="2.988">
            <system-out>An import that was left open keeps the old data, and does not block the exporter&apos;s next buffer: works</system-out>
        </testcase>
        <testcase name="ipc/handle-kinds-mixed" classname="590" time="2.862">
            <system-out>A memory handle does not open as an event, nor an event handle as memory: refused, 205</system-out>
        </testcase>
        <testcase name="ipc/handles-are-stable" classname="590" time="3.151">
            <system-out>One allocation always exports the same bytes, and another allocation exports different ones: works</system-out>
        </testcase>
        <testcase name="ipc/importer-faults" classname="590" time="5.004">
            <system-out>An importer&apos;s kernel fault spares the exporter, and a reset does not cure the importer: works</system-out>
        </testcase>
        <testcase name="ipc/importer-misuse" classname="590" time="2.975">
            <system-out>An importer can neither export nor free the memory, and trying does no harm: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/interior-pointer" classname="590" time="2.624">
            <system-out>Exporting an interior pointer shares the whole allocation, and the importer gets its base: works</system-out>
        </testcase>
        <testcase name="ipc/null-arguments" classname="590" time="3.054">
            <system-out>Memory and event exports and opens refuse null arguments: works</system-out>
        </testcase>
        <testcase name="ipc/open-flags-and-no-context" classname="590" time="2.927">
            <system-out>Opening a handle needs a current context and exactly the lazy peer access flag: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/open-in-second-context" classname="590" time="5.106">
            <system-out>Only one context in a process can open a handle, though others can copy from the import: refused, 400</system-out>
        </testcase>
        <testcase name="ipc/open-twice" classname="590" time="2.524">
            <system-out>Opening a handle twice gives one address, which lasts until the second close: works</system-out>
        </testcase>
        <testcase name="ipc/open-twice-v1-symbol" classname="590" time="2.836">
            <system-out>The original cuIpcOpenMemHandle symbol refuses a second open: refused, 208</system-out>
        </testcase>
        <testcase name="ipc/pointer-past-end" classname="590" time="2.739">
            <system-out>A pointer beyond the allocation cannot be exported: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/round-trip" classname="590" time="2.892">
            <system-out>A kernel in a second process updates memory through an IPC handle: works</system-out>
        </testcase>
        <testcase name="ipc/same-process" classname="590" time="4.888">
            <system-out>A process cannot open its own handle, in any context: refused, 201</system-out>
        </testcase>
        <testcase name="ipc/sizes[size=4]" classname="590" time="3.102">
            <system-out>An import has exactly the size that was allocated: works</system-out>
        </testcase>
        <testcase name="ipc/sizes[size=40000]" classname="590" time="2.931">
            <system-out>An import has exactly the size that was allocated: works</system-out>
        </testcase>
        <testcase name="ipc/sizes[size=3145728]" classname="590" time="2.759">
            <system-out>An import has exactly the size that was allocated: works</system-out>
        </testcase>
        <testcase name="ipc/small-allocations" classname="590" time="3.227">
            <system-out>Exporting a small allocation exposes its neighbours to the importer&apos;s kernels: works</system-out>
        </testcase>
        <testcase name="ipc/zeroed-handle" classname="590" time="3.068">
            <system-out>An all-zero handle and a null pointer are refused: refused, 1</system-out>
        </testcase>
        <testcase name="isolation/both-are-pid-1" classname="590" time="0.588">
            <system-out>Legacy handles do not open between containers whose processes have the same id, but descriptors do: refused, 201</system-out>
        </testcase>
        <testcase name="isolation/container-exports[mechanism=ipc]" classname="590" time="3.506">
            <system-out>A container can export memory to a process outside it: works</system-out>
        </testcase>
        <testcase name="isolation/container-exports[mechanism=vmm]" classname="590" time="3.397">
            <system-out>A container can export memory to a process outside it: works</system-out>
        </testcase>
        <testcase name="isolation/container-exports[mechanism=vmm-host]" classname="590" time="3.241">
            <system-out>A container can export memory to a process outside it: works</system-out>
        </testcase>
        <testcase name="isolation/container-exports[mechanism=pool]" classname="590" time="2.826">
            <system-out>A container can export memory to a process outside it: works</system-out>
        </testcase>
        <testcase name="isolation/ipc-namespace" classname="590" time="3.394">
            <system-out>Everything can be shared into another IPC namespace: works</system-out>
        </testcase>
        <testcase name="isolation/net-namespace" classname="590" time="3.347">
            <system-out>Everything can be shared into another network namespace: works</system-out>
        </testcase>
        <testcase name="isolation/other-user" classname="590" time="3.061">
            <system-out>Another user can import memory, but not events: refused, 205</system-out>
        </testcase>
        <testcase name="isolation/pid-namespace" classname="590" time="3.173">
            <system-out>Everything can be shared into another PID namespace, if the two process ids differ: works</system-out>
        </testcase>
        <testcase name="isolation/pidfd-across-pid-namespaces" classname="590" time="2.499">
            <system-out>pidfd_getfd cannot take a descriptor from outside the PID namespace: refused, ESRCH</system-out>
        </testcase>
        <testcase name="isolation/private-dev-shm" classname="590" time="2.786">
            <system-out>A private /dev/shm stops events from being shared, but not memory: refused, 205</system-out>
        </testcase>
        <testcase name="isolation/rootless-container" classname="590" time="2.705">
            <system-out>A container with its own PIDs, IPC, network and /dev/shm can import memory, but not events: refused, 205</system-out>
        </testcase>
        <testcase name="lifetime/dead-exporter" classname="590" time="0.552">
            <system-out>A killed exporter&apos;s memory stays allocated until the importer closes it: works</system-out>
        </testcase>
        <testcase name="lifetime/free-memory" classname="590" time="0.373">
            <system-out>An open descriptor holds an allocation&apos;s memory after its handle is released: works</system-out>
        </testcase>
        <testcase name="lifetime/mapping-holds-memory" classname="590" time="0.560">
            <system-out>A forgotten mapping holds the memory after every handle and descriptor is gone: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=device,boundary=thread]" classname="590" time="1.997">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=device,boundary=context]" classname="590" time="3.319">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=pitch,boundary=thread]" classname="590" time="2.178">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=pitch,boundary=context]" classname="590" time="3.296">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=managed,boundary=thread]" classname="590" time="1.730">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=managed,boundary=context]" classname="590" time="3.271">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=pinned,boundary=thread]" classname="590" time="1.792">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=pinned,boundary=context]" classname="590" time="2.979">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=registered,boundary=thread]" classname="590" time="1.739">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=registered,boundary=context]" classname="590" time="3.115">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=async,boundary=thread]" classname="590" time="2.028">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=async,boundary=context]" classname="590" time="2.912">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=vmm,boundary=thread]" classname="590" time="1.756">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=vmm,boundary=context]" classname="590" time="3.206">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/free-async-any-allocator[allocator=cuMemAllocHost]" classname="590" time="1.665">
            <system-out>From driver 595, cuMemFreeAsync also frees pinned and managed memory: refused, 1</system-out>
        </testcase>
        <testcase name="memory/free-async-any-allocator[allocator=cuMemAllocManaged]" classname="590" time="1.975">
            <system-out>From driver 595, cuMemFreeAsync also frees pinned and managed memory: refused, 801</system-out>
        </testcase>
        <testcase name="memory/handle-types[mechanism=ipc]" classname="590" time="1.786">
            <system-out>A pointer&apos;s attributes say which descriptors it can be exported as: works</system-out>
        </testcase>
        <testcase name="memory/handle-types[mechanism=vmm]" classname="590" time="1.532">
            <system-out>A pointer&apos;s attributes say which descriptors it can be exported as: works</system-out>
        </testcase>
        <testcase name="memory/handle-types[mechanism=vmm-host]" classname="590" time="1.678">
            <system-out>A pointer&apos;s attributes say which descriptors it can be exported as: works</system-out>
        </testcase>
        <testcase name="memory/handle-types[mechanism=pool]" classname="590" time="1.629">
            <system-out>A pointer&apos;s attributes say which descriptors it can be exported as: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=device]" classname="590" time="1.685">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=pitch]" classname="590" time="1.718">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=managed]" classname="590" time="1.676">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=pinned]" classname="590" time="1.607">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=registered]" classname="590" time="2.011">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=async]" classname="590" time="1.610">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=vmm]" classname="590" time="1.911">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/pinned-is-mapped" classname="590" time="1.906">
            <system-out>Pinned host memory has one address for the CPU and the GPU: works</system-out>
        </testcase>
        <testcase name="memory/range-of-import[mechanism=ipc]" classname="590" time="2.187">
            <system-out>An address inside an import leads back to its base and size: works</system-out>
        </testcase>
        <testcase name="memory/range-of-import[mechanism=vmm]" classname="590" time="2.376">
            <system-out>An address inside an import leads back to its base and size: works</system-out>
        </testcase>
        <testcase name="memory/range-of-import[mechanism=pool]" classname="590" time="2.762">
            <system-out>An address inside an import leads back to its base and size: works</system-out>
        </testcase>
        <testcase name="memory/range-without-gpu-access" classname="590" time="2.602">
            <system-out>From driver 590, cuMemGetAddressRange knows host memory that only the CPU can reach: works</system-out>
        </testcase>
        <testcase name="memory/register-twice" classname="590" time="2.179">
            <system-out>Host memory can be registered once in a process, whichever thread asks: refused, 712</system-out>
        </testcase>
        <testcase name="memory/sync-memops" classname="590" time="2.242">
            <system-out>SYNC_MEMOPS can be set on cuMemAlloc memory, but not on a VMM mapping: refused, 801</system-out>
        </testcase>
        <testcase name="mixed-driver/exporter-on-installed" classname="590" time="2.784">
            <system-out>A process on the libcuda under test imports everything from one on the installed libcuda: works</system-out>
        </testcase>
        <testcase name="mixed-driver/importer-counts-references" classname="590" time="2.689">
            <system-out>The importer&apos;s libcuda, not the exporter&apos;s, decides whether pool imports are counted: refused, 1</system-out>
        </testcase>
        <testcase name="mixed-driver/importer-on-installed" classname="590" time="2.859">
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
        <testcase name="pool/current-pool" classname="590" time="3.077">
            <system-out>cuMemAllocAsync gives shareable memory once a shareable pool is the device&apos;s current pool: works</system-out>
        </testcase>
        <testcase name="pool/describes-itself" classname="590" time="2.835">
            <system-out>From CUDA 13.2, an importer can ask a pool where its memory is: refused, 1</system-out>
        </testcase>
        <testcase name="pool/destroy-import-in-use" classname="590" time="3.143">
            <system-out>An imported pool cannot be destroyed while a pointer from it is imported: refused, 1</system-out>
        </testcase>
        <testcase name="pool/export-pool-first" classname="590" time="3.066">
            <system-out>A pointer can be exported only after its pool, and neither passes for another kind of handle: works</system-out>
        </testcase>
        <testcase name="pool/exporter-killed" classname="590" time="3.157">
            <system-out>A pointer can be imported after the pool&apos;s exporter is killed: works</system-out>
        </testcase>
        <testcase name="pool/free-in-stream-order" classname="590" time="3.248">
            <system-out>An importer can free on a stream, and an event orders the exporter&apos;s free after it: works</system-out>
        </testcase>
        <testcase name="pool/freed-before-import" classname="590" time="3.207">
            <system-out>A pointer still imports, with its data, after the exporter frees it and trims the pool: works</system-out>
        </testcase>
        <testcase name="pool/grant-before-import[grant=before]" classname="590" time="3.545">
            <system-out>Granting the GPU access to an imported host pool before importing a pointer breaks the process&apos;s next pool: refused, 2</system-out>
        </testcase>
        <testcase name="pool/grant-before-import[grant=after]" classname="590" time="3.005">
            <system-out>Granting the GPU access to an imported host pool before importing a pointer breaks the process&apos;s next pool: works</system-out>
        </testcase>
        <testcase name="pool/host-access-is-not-inherited" classname="590" time="3.146">
            <system-out>An importer does not inherit the GPU access that the exporter granted on a host pool: works</system-out>
        </testcase>
        <testcase name="pool/host-numa" classname="590" time="3.204">
            <system-out>An import from a host pool is readable by the CPU, but a later grant does not open it to copies: works</system-out>
        </testcase>
        <testcase name="pool/import-pool-twice" classname="590" time="3.048">
            <system-out>Importing one pool twice gives the same pool: works</system-out>
        </testcase>
        <testcase name="pool/import-twice" classname="590" time="3.258">
            <system-out>From driver 595, a pool pointer that was imported twice needs two frees: refused, 1</system-out>
        </testcase>
        <testcase name="pool/import-twice-host" classname="590" time="3.276">
            <system-out>From driver 595, a host pool&apos;s pointer can be imported twice: refused, 208</system-out>
        </testcase>
        <testcase name="pool/importer-limits" classname="590" time="3.421">
            <system-out>An imported pool cannot allocate, become the device&apos;s pool or be exported: refused, 1</system-out>
        </testcase>
        <testcase name="pool/managed-is-synchronous" classname="590" time="3.097">
            <system-out>A managed pool&apos;s memory starts with SYNC_MEMOPS set, as other managed memory does: works</system-out>
        </testcase>
        <testcase name="pool/not-shareable" classname="590" time="2.810">
            <system-out>The default pool, and a pool made with no handle type, cannot be shared: refused, 1</system-out>
        </testcase>
        <testcase name="pool/null-arguments" classname="590" time="2.444">
            <system-out>Pool export and import refuse null arguments and a wrong handle type: works</system-out>
        </testcase>
        <testcase name="pool/round-trip" classname="590" time="2.890">
            <system-out>A second process imports a pool, then a pointer, and its kernel updates the memory: works</system-out>
        </testcase>
        <testcase name="pool/several-pools" classname="590" time="2.853">
            <system-out>Buffers from several pools can be imported side by side: works</system-out>
        </testcase>
        <testcase name="pool/usage-and-trim" classname="590" time="2.171">
            <system-out>A pool counts what is in use, and keeps freed memory up to its threshold until it is trimmed: works</system-out>
        </testcase>
        <testcase name="pool/wrong-pool" classname="590" time="2.503">
            <system-out>Export data is refused if it is all zeros or meets another pool: refused, 1</system-out>
        </testcase>
        <testcase name="process/copy-through-host[boundary=context]" classname="590" time="5.107">
            <system-out>A copy through host memory carries data to any other context or process: works</system-out>
        </testcase>
        <testcase name="process/copy-through-host[boundary=process]" classname="590" time="3.086">
            <system-out>A copy through host memory carries data to any other context or process: works</system-out>
        </testcase>
        <testcase name="process/copy-through-host[boundary=container]" classname="590" time="3.423">
            <system-out>A copy through host memory carries data to any other context or process: works</system-out>
        </testcase>
        <testcase name="process/raw-pointer" classname="590" time="2.957">
            <system-out>Another process cannot use a device pointer: refused, 1</system-out>
        </testcase>
        <testcase name="process/raw-pointer-aliases-own" classname="590" time="3.832">
            <system-out>Two processes that allocate alike get different addresses: refused, 1</system-out>
        </testcase>
        <testcase name="process/raw-pointer-in-kernel" classname="590" time="3.286">
            <system-out>A kernel that uses another process&apos;s pointer faults, and harms only its own process: refused, 700</system-out>
        </testcase>
        <testcase name="race/import-against-last-release[mechanism=vmm]" classname="590" time="3.478">
            <system-out>An import that races the exporter&apos;s last release gets the data, because the descriptor holds it: works</system-out>
        </testcase>
        <testcase name="race/import-against-last-release[mechanism=vmm-host]" classname="590" time="3.878">
            <system-out>An import that races the exporter&apos;s last release gets the data, because the descriptor holds it: works</system-out>
        </testcase>
        <testcase name="race/processes-import-at-once[mechanism=ipc]" classname="590" time="4.403">
            <system-out>Two processes can import and close one export at once, over and over: works</system-out>
        </testcase>
        <testcase name="race/processes-import-at-once[mechanism=vmm]" classname="590" time="4.879">
            <system-out>Two processes can import and close one export at once, over and over: works</system-out>
        </testcase>
        <testcase name="race/processes-import-at-once[mechanism=vmm-host]" classname="590" time="4.856">
            <system-out>Two processes can import and close one export at once, over and over: works</system-out>
        </testcase>
        <testcase name="race/processes-import-at-once[mechanism=pool]" classname="590" time="4.801">
            <system-out>Two processes can import and close one export at once, over and over: works</system-out>
        </testcase>
        <testcase name="race/threads-import-at-once[mechanism=ipc]" classname="590" time="3.723">
            <system-out>Several threads can import, read and close one export at once: works</system-out>
        </testcase>
        <testcase name="race/threads-import-at-once[mechanism=vmm]" classname="590" time="5.348">
            <system-out>Several threads can import, read and close one export at once: works</system-out>
        </testcase>
        <testcase name="race/threads-import-at-once[mechanism=vmm-host]" classname="590" time="6.945">
            <system-out>Several threads can import, read and close one export at once: works</system-out>
        </testcase>
        <testcase name="sync/atomic-counter[mechanism=ipc]" classname="590" time="3.576">
            <system-out>System-scope atomics from many blocks in two processes lose no update: works</system-out>
        </testcase>
        <testcase name="sync/atomic-counter[mechanism=vmm]" classname="590" time="2.745">
            <system-out>System-scope atomics from many blocks in two processes lose no update: works</system-out>
        </testcase>
        <testcase name="sync/atomic-counter[mechanism=pool]" classname="590" time="3.414">
            <system-out>System-scope atomics from many blocks in two processes lose no update: works</system-out>
        </testcase>
        <testcase name="sync/locked-counter[mechanism=ipc]" classname="590" time="2.875">
            <system-out>A spin lock in shared memory lets kernels in two processes take turns: works</system-out>
        </testcase>
        <testcase name="sync/locked-counter[mechanism=vmm]" classname="590" time="2.973">
            <system-out>A spin lock in shared memory lets kernels in two processes take turns: works</system-out>
        </testcase>
        <testcase name="sync/locked-counter[mechanism=pool]" classname="590" time="3.199">
            <system-out>A spin lock in shared memory lets kernels in two processes take turns: works</system-out>
        </testcase>
        <testcase name="sync/racy-counter" classname="590" time="3.126">
            <system-out>Plain increments from many blocks in two processes lose updates: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=process,mechanism=ipc]" classname="590" time="3.399">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=container,mechanism=ipc]" classname="590" time="3.391">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=process,mechanism=vmm]" classname="590" time="3.815">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=container,mechanism=vmm]" classname="590" time="3.440">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=process,mechanism=vmm-host]" classname="590" time="3.317">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=container,mechanism=vmm-host]" classname="590" time="3.318">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/wait-conditions[condition=EQ]" classname="590" time="3.275">
            <system-out>A stream&apos;s wait on a shared word ends only when its condition holds: works</system-out>
        </testcase>
        <testcase name="sync/wait-conditions[condition=GEQ]" classname="590" time="3.190">
            <system-out>A stream&apos;s wait on a shared word ends only when its condition holds: works</system-out>
        </testcase>
        <testcase name="sync/wait-conditions[condition=AND]" classname="590" time="2.847">
            <system-out>A stream&apos;s wait on a shared word ends only when its condition holds: works</system-out>
        </testcase>
        <testcase name="sync/wait-value-needs-fixed-memory[allocator=cuMemAllocAsync]" classname="590" time="2.504">
            <system-out>A stream cannot wait for a value in pool or managed memory: refused, 1</system-out>
        </testcase>
        <testcase name="sync/wait-value-needs-fixed-memory[allocator=cuMemAllocManaged]" classname="590" time="1.841">
            <system-out>A stream cannot wait for a value in pool or managed memory: refused, 1</system-out>
        </testcase>
        <testcase name="thread/attach-needs-context" classname="590" time="1.935">
            <system-out>cuCtxAttach cannot bring a context to another thread: it returns INVALID_CONTEXT there: refused, 201</system-out>
        </testcase>
        <testcase name="thread/capture-blocks-other-thread" classname="590" time="1.721">
            <system-out>A global stream capture forbids allocation in other threads, but not export: refused, 900</system-out>
        </testcase>
        <testcase name="thread/context-destroyed-elsewhere" classname="590" time="2.932">
            <system-out>Destroying a context breaks it for every thread that has it current: refused, 201</system-out>
        </testcase>
        <testcase name="thread/independent-streams" classname="590" time="1.565">
            <system-out>One thread&apos;s kernel runs while another thread&apos;s stream is held up: works</system-out>
        </testcase>
        <testcase name="thread/kernels-at-once[boundary=thread]" classname="590" time="1.612">
            <system-out>Two threads can launch kernels on one buffer at once: works</system-out>
        </testcase>
        <testcase name="thread/kernels-at-once[boundary=context]" classname="590" time="2.621">
            <system-out>Two threads can launch kernels on one buffer at once: works</system-out>
        </testcase>
        <testcase name="thread/mem-info" classname="590" time="2.727">
            <system-out>cuMemGetInfo answers in any thread that has a context, and gives an error in one that has none: works</system-out>
        </testcase>
        <testcase name="thread/migrate" classname="590" time="1.487">
            <system-out>A context moves to another thread, with its memory, when one pops it and the other pushes it: works</system-out>
        </testcase>
        <testcase name="thread/no-current-context" classname="590" time="1.513">
            <system-out>A thread with no current context cannot use a device pointer, though it can query and free it: refused, 201
line 17: from cuModuleLoadData</system-out>
        </testcase>
        <testcase name="thread/one-owner" classname="590" time="1.493">
            <system-out>One thread can make all the calls for others that have no context: works</system-out>
        </testcase>
        <testcase name="thread/own-context" classname="590" time="2.742">
            <system-out>A thread with a context of its own can use and free another thread&apos;s pointer: works</system-out>
        </testcase>
        <testcase name="thread/pointer-across-contexts" classname="590" time="2.868">
            <system-out>Since CUDA 4.0, a copy accepts a pointer from another thread&apos;s context: works</system-out>
        </testcase>
        <testcase name="thread/primary-released" classname="590" time="3.398">
            <system-out>The primary context has one reference count for all threads, and the last release ends it: refused, 201</system-out>
        </testcase>
        <testcase name="thread/primary-reset-elsewhere" classname="590" time="4.682">
            <system-out>One thread&apos;s reset of the primary context frees every thread&apos;s memory: refused, 709</system-out>
        </testcase>
        <testcase name="thread/push-pop-attach" classname="590" time="1.645">
            <system-out>One context can be current in two threads, and each pushes, attaches and pops on its own: works</system-out>
        </testcase>
        <testcase name="thread/push-while-current[symbol=cuCtxPushCurrent]" classname="590" time="1.684">
            <system-out>Since CUDA 4.0, a thread can push a context that is still current in another: refused, 201</system-out>
        </testcase>
        <testcase name="thread/push-while-current[symbol=cuCtxPushCurrent_v2]" classname="590" time="1.587">
            <system-out>Since CUDA 4.0, a thread can push a context that is still current in another: works</system-out>
        </testcase>
        <testcase name="thread/shared-context" classname="590" time="1.590">
            <system-out>A thread with the same context current can use and free another thread&apos;s pointer: works</system-out>
        </testcase>
        <testcase name="thread/vmm-across-contexts" classname="590" time="6.483">
            <system-out>A VMM mapping belongs to the process, and survives a reset of the context that made it: works</system-out>
        </testcase>
        <testcase name="vmm/access-is-per-mapping" classname="590" time="2.260">
            <system-out>An exporter&apos;s read-only access does not bind the importer: works</system-out>
        </testcase>
        <testcase name="vmm/bad-descriptors" classname="590" time="2.027">
            <system-out>Importing a descriptor that is closed or not CUDA&apos;s gives UNKNOWN: refused, 999</system-out>
        </testcase>
        <testcase name="vmm/granularity" classname="590" time="1.682">
            <system-out>An allocation&apos;s size must be a non-zero multiple of the granularity: works</system-out>
        </testcase>
        <testcase name="vmm/handle-types" classname="590" time="1.903">
            <system-out>An allocation can be exported only as a handle type that it was created with: refused, 1</system-out>
        </testcase>
        <testcase name="vmm/map-rules" classname="590" time="2.212">
            <system-out>An import must be mapped, opened to access and unmapped as a whole: works</system-out>
        </testcase>
        <testcase name="vmm/no-access-in-kernel" classname="590" time="3.163">
            <system-out>A kernel faults on a mapping that has no access granted: refused, 700</system-out>
        </testcase>
        <testcase name="vmm/no-access-set" classname="590" time="3.103">
            <system-out>A new mapping refuses copies and memsets until access is granted: works</system-out>
        </testcase>
        <testcase name="vmm/null-arguments" classname="590" time="3.290">
            <system-out>VMM export and import refuse null arguments and unknown flags: works</system-out>
        </testcase>
        <testcase name="vmm/outlives-exporter" classname="590" time="3.233">
            <system-out>A descriptor can be imported after its exporter is killed: works</system-out>
        </testcase>
        <testcase name="vmm/rdma-capable" classname="590" time="2.869">
            <system-out>Memory marked for GPUDirect RDMA can be mapped and shared where the GPU advertises it: works</system-out>
        </testcase>
        <testcase name="vmm/read-only-importer" classname="590" time="3.253">
            <system-out>A read-only mapping can be read but refuses copies into it and memsets: works</system-out>
        </testcase>
        <testcase name="vmm/read-only-in-kernel" classname="590" time="3.257">
            <system-out>A kernel that writes to a read-only mapping faults, and the data is unchanged: refused, 700</system-out>
        </testcase>
        <testcase name="vmm/round-trip" classname="590" time="3.039">
            <system-out>A mapped import works after its descriptor is closed and its handle is released: works</system-out>
        </testcase>
        <testcase name="vmm/same-process-and-re-export" classname="590" time="3.120">
            <system-out>The exporter can import its own descriptor as a new handle, but no import can be exported: works</system-out>
        </testcase>
        <testcase name="vmm/several-allocations" classname="590" time="3.382">
            <system-out>Several allocations can be imported into one range, in any order: works</system-out>
        </testcase>
        <testcase name="vmm/unaligned-map" classname="590" time="3.104">
            <system-out>A mapping that ignores the granularity fails and leaves the range usable: works</system-out>
        </testcase>
        <testcase name="width/attributes" classname="590" time="0.556">
            <system-out>Only a 64-bit process has unified addressing, VMM and pools: works</system-out>
        </testcase>
        <testcase name="width/ipc-export" classname="590" time="2.773">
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
        <testcase name="width/vmm" classname="590" time="2.896">
            <system-out>VMM export and import work only in a 64-bit process: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-cumem[boundary=process]" classname="590" time="2.948">
            <system-out>NCCL can export a buffer from its proxy thread, and the peer can free the import by its address: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-cumem[boundary=container]" classname="590" time="3.309">
            <system-out>NCCL can export a buffer from its proxy thread, and the peer can free the import by its address: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-host" classname="590" time="3.874">
            <system-out>NCCL can probe for host VMM memory and use it as a channel between CPUs and GPUs: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-legacy" classname="590" time="3.249">
            <system-out>NCCL ranks can register user buffers by legacy IPC and open each other&apos;s: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-same-process" classname="590" time="3.021">
            <system-out>NCCL ranks in one process can map a buffer at a second address with no export: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-shm[boundary=process]" classname="590" time="3.221">
            <system-out>NCCL can fall back to a shared-memory file that both ranks register: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-shm[boundary=container]" classname="590" time="3.123">
            <system-out>NCCL can fall back to a shared-memory file that both ranks register: works</system-out>
        </testcase>
        <testcase name="workloads/pytorch-expandable-segments" classname="590" time="3.499">
            <system-out>PyTorch can share an expandable segment chunk by chunk, through pidfd_getfd: works</system-out>
        </testcase>
        <testcase name="workloads/pytorch-legacy-ipc" classname="590" time="2.952">
            <system-out>PyTorch can send a tensor from inside a cached segment, ordered by an event: works</system-out>
        </testcase>
        <testcase name="workloads/triton-shared-memory[boundary=process]" classname="590" time="3.199">
            <system-out>Triton&apos;s server can register a client&apos;s region, check its size and write a result into it: works</system-out>
        </testcase>
        <testcase name="workloads/triton-shared-memory[boundary=container]" classname="590" time="3.000">
            <system-out>Triton&apos;s server can register a client&apos;s region, check its size and write a result into it: works</system-out>
        </testcase>
        <testcase name="workloads/ucx-legacy" classname="590" time="3.712">
            <system-out>UCX can open an interior pointer&apos;s handle from a progress thread that borrows the primary context: works</system-out>
        </testcase>
        <testcase name="workloads/ucx-pool" classname="590" time="3.845">
            <system-out>UCX can share a pool buffer that it knows only by address, and grant access after the import: works</system-out>
        </testcase>
        <testcase name="workloads/ucx-vmm" classname="590" time="2.958">
            <system-out>UCX can share a VMM buffer that it knows only by address, and keep only the mapping: works</system-out>
        </testcase>
        <testcase name="workloads/vllm-custom-all-reduce" classname="590" time="3.002">
            <system-out>vLLM&apos;s ranks can exchange graph buffers by base handle and offset, and add into each other&apos;s: works</system-out>
        </testcase>
        <testcase name="workloads/vllm-sleep-and-wake" classname="590" time="0.386">
            <system-out>vLLM can give its memory back while asleep, and wake at the same address with its data: works</system-out>
        </testcase>
        <testcase name="import-twice" classname="590" time="2.867">
            <system-out>A pool pointer that was imported twice survives its first free: refused, 1</system-out>
        </testcase>
        <testcase name="open-across-boundaries[boundary=thread]" classname="590" time="2.718">
            <system-out>An IPC handle opens only in another 64-bit process: refused, 201</system-out>
        </testcase>
        <testcase name="open-across-boundaries[boundary=context]" classname="590" time="3.466">
            <system-out>An IPC handle opens only in another 64-bit process: refused, 201</system-out>
        </testcase>
        <testcase name="open-across-boundaries[boundary=process]" classname="590" time="1.654">
            <system-out>An IPC handle opens only in another 64-bit process: works</system-out>
        </testcase>
        <testcase name="round-trip" classname="590" time="1.409">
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
    <testsuite name="595" tests="361" skipped="16" errors="0" failures="0" time="1005.672">
        <properties>
            <property name="simulated" value="false"/>
            <property name="bits" value="64"/>
            <property name="driver" value="595.45.04"/>
            <property name="kernel_driver" value="580.178.04"/>
            <property name="cuda" value="13.2"/>
            <property name="gpu" value="NVIDIA H200"/>
        </properties>
        <testcase name="context/module-belongs-to-one" classname="595" time="2.784">
            <system-out>A kernel loaded in one context cannot be launched in another: refused, 400</system-out>
        </testcase>
        <testcase name="context/peer-copy-on-one-gpu" classname="595" time="2.965">
            <system-out>cuMemcpyPeer copies between two contexts on one GPU: works</system-out>
        </testcase>
        <testcase name="context/primary-reset" classname="595" time="4.279">
            <system-out>A reset primary context stays current but dead until it is retained again: works</system-out>
        </testcase>
        <testcase name="context/stack" classname="595" time="5.119">
            <system-out>Contexts on one thread form a stack, and an allocation belongs to the one on top: works</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf[allocator=device]" classname="595" time="1.506">
            <system-out>Device memory exports as a dma-buf, and managed memory does not: works</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf[allocator=vmm]" classname="595" time="1.395">
            <system-out>Device memory exports as a dma-buf, and managed memory does not: works</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf[allocator=managed]" classname="595" time="1.317">
            <system-out>Device memory exports as a dma-buf, and managed memory does not: refused, 1</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf-inside-pool" classname="595" time="1.551">
            <system-out>From driver 590, a dma-buf can start inside a pool allocation: works</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf-later-in-pool" classname="595" time="2.041">
            <system-out>From driver 590, a pool&apos;s second allocation can be exported as a dma-buf: works</system-out>
        </testcase>
        <testcase name="descriptor/dma-buf-of-managed-pool" classname="595" time="2.048">
            <system-out>Asking for a dma-buf of a managed pool&apos;s memory crashes the process: refused, SIGSEGV</system-out>
        </testcase>
        <testcase name="descriptor/duplicate[mechanism=vmm]" classname="595" time="2.482">
            <system-out>A duplicate of an exported descriptor imports after the original is closed: works</system-out>
        </testcase>
        <testcase name="descriptor/duplicate[mechanism=vmm-host]" classname="595" time="2.480">
            <system-out>A duplicate of an exported descriptor imports after the original is closed: works</system-out>
        </testcase>
        <testcase name="descriptor/limit" classname="595" time="2.367">
            <system-out>An export fails cleanly at the descriptor limit, and works once there is room: works</system-out>
        </testcase>
        <testcase name="descriptor/no-leak[mechanism=ipc]" classname="595" time="2.745">
            <system-out>Sharing and releasing memory over and over leaks no descriptor: works</system-out>
        </testcase>
        <testcase name="descriptor/no-leak[mechanism=vmm]" classname="595" time="3.485">
            <system-out>Sharing and releasing memory over and over leaks no descriptor: works</system-out>
        </testcase>
        <testcase name="descriptor/no-leak[mechanism=vmm-host]" classname="595" time="3.888">
            <system-out>Sharing and releasing memory over and over leaks no descriptor: works</system-out>
        </testcase>
        <testcase name="descriptor/no-leak[mechanism=pool]" classname="595" time="3.951">
            <system-out>Sharing and releasing memory over and over leaks no descriptor: works</system-out>
        </testcase>
        <testcase name="descriptor/one-per-export" classname="595" time="2.469">
            <system-out>Each VMM export opens one descriptor, and an import opens none: works</system-out>
        </testcase>
        <testcase name="device/attributes" classname="595" time="0.398">
            <system-out>A Hopper GPU advertises every way of sharing: works</system-out>
        </testcase>
        <testcase name="device/newer-attribute" classname="595" time="0.626">
            <system-out>An attribute that came with CUDA 13.1 is an invalid value before it: works</system-out>
        </testcase>
        <testcase name="device/ordinals" classname="595" time="2.010">
            <system-out>Device 0 exists and is current, and an ordinal beyond the count is refused: works</system-out>
        </testcase>
        <testcase name="device/unknown-attribute" classname="595" time="2.197">
            <system-out>Asking for an attribute that the driver lacks fails, and later calls are unharmed: works</system-out>
        </testcase>
        <testcase name="event/across-boundaries[boundary=process]" classname="595" time="2.785">
            <system-out>An event opens in another process only if the two share /dev/shm: works</system-out>
        </testcase>
        <testcase name="event/across-boundaries[boundary=container]" classname="595" time="2.608">
            <system-out>An event opens in another process only if the two share /dev/shm: refused, 205</system-out>
        </testcase>
        <testcase name="event/flags" classname="595" time="2.651">
            <system-out>Only an event made with INTERPROCESS and DISABLE_TIMING can be exported: works</system-out>
        </testcase>
        <testcase name="event/host-waits-for-kernel" classname="595" time="3.622">
            <system-out>cuEventSynchronize on an imported event blocks until the other process&apos;s kernel ends: works</system-out>
        </testcase>
        <testcase name="event/importer-records" classname="595" time="3.045">
            <system-out>The exporter waits for work that the importer recorded: works</system-out>
        </testcase>
        <testcase name="event/importer-side" classname="595" time="3.076">
            <system-out>An imported event can be recorded and opened again, but not timed or exported: works</system-out>
        </testcase>
        <testcase name="event/orders-work[mechanism=ipc]" classname="595" time="3.309">
            <system-out>A shared event orders two processes&apos; work if the record is issued before the wait: works</system-out>
        </testcase>
        <testcase name="event/orders-work[mechanism=vmm]" classname="595" time="3.145">
            <system-out>A shared event orders two processes&apos; work if the record is issued before the wait: works</system-out>
        </testcase>
        <testcase name="event/orders-work[mechanism=vmm-host]" classname="595" time="3.398">
            <system-out>A shared event orders two processes&apos; work if the record is issued before the wait: works</system-out>
        </testcase>
        <testcase name="event/orders-work[mechanism=pool]" classname="595" time="3.115">
            <system-out>A shared event orders two processes&apos; work if the record is issued before the wait: works</system-out>
        </testcase>
        <testcase name="event/other-context[kind=ordinary]" classname="595" time="4.688">
            <system-out>Waiting for an interprocess event from another context of the same process crashes it: works</system-out>
        </testcase>
        <testcase name="event/other-context[kind=interprocess]" classname="595" time="3.549">
            <system-out>Waiting for an interprocess event from another context of the same process crashes it: refused, SIGSEGV</system-out>
        </testcase>
        <testcase name="event/outlives-exporter" classname="595" time="2.723">
            <system-out>An event handle still opens after the event is destroyed, and after its exporter exits: works</system-out>
        </testcase>
        <testcase name="event/wait-before-record" classname="595" time="2.379">
            <system-out>A wait issued before the record waits for nothing, and silently reads stale data: works</system-out>
        </testcase>
        <testcase name="fabric/needs-imex" classname="595" time="2.285">
            <system-out>Fabric handles are advertised, but refused without an IMEX channel: refused, 800</system-out>
        </testcase>
        <testcase name="fabric/pool-is-no-probe" classname="595" time="1.970">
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
        <testcase name="fabric/zeroed-handle" classname="595" time="2.086">
            <system-out>An all-zero fabric handle is refused, with a code that depends on the IMEX set-up: refused, 801</system-out>
        </testcase>
        <testcase name="fork/after-context" classname="595" time="2.073">
            <system-out>A child forked after CUDA was in use cannot use CUDA, and the parent is unharmed: refused, 3</system-out>
        </testcase>
        <testcase name="fork/after-init-only" classname="595" time="0.300">
            <system-out>cuInit alone in the parent is enough to break a forked child: refused, 3</system-out>
        </testcase>
        <testcase name="fork/before-init" classname="595" time="4.254">
            <system-out>A child forked before cuInit can initialise and share, even if the parent asked for the version: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=context,mechanism=pointer]" classname="595" time="3.881">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=process,mechanism=ipc]" classname="595" time="2.358">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=context,mechanism=vmm]" classname="595" time="4.295">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=process,mechanism=vmm]" classname="595" time="2.629">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=context,mechanism=vmm-host]" classname="595" time="4.704">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=process,mechanism=vmm-host]" classname="595" time="2.646">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/device-copy[boundary=process,mechanism=pool]" classname="595" time="2.624">
            <system-out>An import can be the source and the target of a copy on a stream: works</system-out>
        </testcase>
        <testcase name="grid/exporter-exits[boundary=process,mechanism=ipc]" classname="595" time="3.163">
            <system-out>An import stays usable after the exporter exits: works</system-out>
        </testcase>
        <testcase name="grid/exporter-exits[boundary=process,mechanism=vmm]" classname="595" time="3.379">
            <system-out>An import stays usable after the exporter exits: works</system-out>
        </testcase>
        <testcase name="grid/exporter-exits[boundary=process,mechanism=vmm-host]" classname="595" time="3.015">
            <system-out>An import stays usable after the exporter exits: works</system-out>
        </testcase>
        <testcase name="grid/exporter-exits[boundary=process,mechanism=pool]" classname="595" time="3.156">
            <system-out>An import stays usable after the exporter exits: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=thread,mechanism=pointer]" classname="595" time="2.899">
            <system-out>An import keeps its data after the exporter frees the memory: refused, 1</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=process,mechanism=ipc]" classname="595" time="2.841">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=thread,mechanism=vmm]" classname="595" time="2.686">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=process,mechanism=vmm]" classname="595" time="2.769">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=thread,mechanism=vmm-host]" classname="595" time="3.035">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=process,mechanism=vmm-host]" classname="595" time="3.223">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-frees[boundary=process,mechanism=pool]" classname="595" time="2.926">
            <system-out>An import keeps its data after the exporter frees the memory: works</system-out>
        </testcase>
        <testcase name="grid/exporter-killed[boundary=process,mechanism=ipc]" classname="595" time="2.986">
            <system-out>An import stays usable after the exporter is killed: works</system-out>
        </testcase>
        <testcase name="grid/exporter-killed[boundary=process,mechanism=vmm]" classname="595" time="3.642">
            <system-out>An import stays usable after the exporter is killed: works</system-out>
        </testcase>
        <testcase name="grid/exporter-killed[boundary=process,mechanism=vmm-host]" classname="595" time="3.312">
            <system-out>An import stays usable after the exporter is killed: works</system-out>
        </testcase>
        <testcase name="grid/exporter-killed[boundary=process,mechanism=pool]" classname="595" time="3.263">
            <system-out>An import stays usable after the exporter is killed: works</system-out>
        </testcase>
        <testcase name="grid/fork-server[boundary=fork,mechanism=ipc]" classname="595" time="5.248">
            <system-out>A worker forked from a server that never initialised CUDA can import: works</system-out>
        </testcase>
        <testcase name="grid/fork-server[boundary=fork,mechanism=vmm]" classname="595" time="5.072">
            <system-out>A worker forked from a server that never initialised CUDA can import: works</system-out>
        </testcase>
        <testcase name="grid/fork-server[boundary=fork,mechanism=pool]" classname="595" time="4.888">
            <system-out>A worker forked from a server that never initialised CUDA can import: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=process,mechanism=ipc]" classname="595" time="2.870">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=container,mechanism=ipc]" classname="595" time="2.254">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=process,mechanism=vmm]" classname="595" time="3.170">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=container,mechanism=vmm]" classname="595" time="3.107">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=process,mechanism=vmm-host]" classname="595" time="3.244">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=container,mechanism=vmm-host]" classname="595" time="3.608">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=process,mechanism=pool]" classname="595" time="3.356">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/import-twice[boundary=container,mechanism=pool]" classname="595" time="3.535">
            <system-out>Memory that was imported twice survives the first close: works</system-out>
        </testcase>
        <testcase name="grid/importer-killed[boundary=process,mechanism=ipc]" classname="595" time="3.200">
            <system-out>The exporter keeps its memory, and can free it, after an importer is killed: works</system-out>
        </testcase>
        <testcase name="grid/importer-killed[boundary=process,mechanism=vmm]" classname="595" time="3.558">
            <system-out>The exporter keeps its memory, and can free it, after an importer is killed: works</system-out>
        </testcase>
        <testcase name="grid/importer-killed[boundary=process,mechanism=vmm-host]" classname="595" time="3.449">
            <system-out>The exporter keeps its memory, and can free it, after an importer is killed: works</system-out>
        </testcase>
        <testcase name="grid/importer-killed[boundary=process,mechanism=pool]" classname="595" time="3.271">
            <system-out>The exporter keeps its memory, and can free it, after an importer is killed: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=context,mechanism=pointer]" classname="595" time="4.864">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=process,mechanism=ipc]" classname="595" time="2.717">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=context,mechanism=vmm]" classname="595" time="4.918">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=process,mechanism=vmm]" classname="595" time="3.293">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=context,mechanism=vmm-host]" classname="595" time="4.575">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=process,mechanism=vmm-host]" classname="595" time="3.105">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/kernels[boundary=process,mechanism=pool]" classname="595" time="2.977">
            <system-out>Kernels on one side see what kernels on the other side stored: works</system-out>
        </testcase>
        <testcase name="grid/memory-returned[boundary=process,mechanism=ipc]" classname="595" time="0.558">
            <system-out>Shared memory goes back to the device at the last close, and no sooner: works</system-out>
        </testcase>
        <testcase name="grid/memory-returned[boundary=process,mechanism=vmm]" classname="595" time="0.578">
            <system-out>Shared memory goes back to the device at the last close, and no sooner: works</system-out>
        </testcase>
        <testcase name="grid/memory-returned[boundary=process,mechanism=pool]" classname="595" time="0.571">
            <system-out>Shared memory goes back to the device at the last close, and no sooner: works</system-out>
        </testcase>
        <testcase name="grid/re-export[boundary=process,mechanism=ipc]" classname="595" time="3.024">
            <system-out>An importer cannot export what it imported: refused, 1</system-out>
        </testcase>
        <testcase name="grid/re-export[boundary=process,mechanism=vmm]" classname="595" time="3.070">
            <system-out>An importer cannot export what it imported: refused, 1</system-out>
        </testcase>
        <testcase name="grid/re-export[boundary=process,mechanism=vmm-host]" classname="595" time="3.386">
            <system-out>An importer cannot export what it imported: refused, 1</system-out>
        </testcase>
        <testcase name="grid/re-export[boundary=process,mechanism=pool]" classname="595" time="3.601">
            <system-out>An importer cannot export what it imported: refused, 1</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=process,mechanism=ipc]" classname="595" time="3.818">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=container,mechanism=ipc]" classname="595" time="3.262">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=process,mechanism=vmm]" classname="595" time="3.766">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=container,mechanism=vmm]" classname="595" time="3.355">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=process,mechanism=vmm-host]" classname="595" time="3.761">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=container,mechanism=vmm-host]" classname="595" time="3.375">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=process,mechanism=pool]" classname="595" time="3.306">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/reopen[boundary=container,mechanism=pool]" classname="595" time="3.227">
            <system-out>A close takes the view away, and the same export can then be imported again: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=pointer]" classname="595" time="2.618">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=pointer]" classname="595" time="4.196">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=pointer]" classname="595" time="2.789">
            <system-out>Each side sees what the other writes: refused, 1</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=pointer]" classname="595" time="2.260">
            <system-out>Each side sees what the other writes: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=pointer]" classname="595" time="2.502">
            <system-out>Each side sees what the other writes: refused, 1</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=ipc]" classname="595" time="2.736">
            <system-out>Each side sees what the other writes: refused, 201</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=ipc]" classname="595" time="4.167">
            <system-out>Each side sees what the other writes: refused, 201</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=ipc]" classname="595" time="2.568">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=ipc]" classname="595" time="2.064">
            <system-out>Each side sees what the other writes: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=ipc]" classname="595" time="2.277">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=vmm]" classname="595" time="2.557">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=vmm]" classname="595" time="4.245">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=vmm]" classname="595" time="2.739">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=vmm]" classname="595" time="2.261">
            <system-out>Each side sees what the other writes: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=vmm]" classname="595" time="2.724">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=vmm-host]" classname="595" time="2.266">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=vmm-host]" classname="595" time="3.998">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=vmm-host]" classname="595" time="2.705">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=vmm-host]" classname="595" time="2.331">
            <system-out>Each side sees what the other writes: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=vmm-host]" classname="595" time="2.923">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=thread,mechanism=pool]" classname="595" time="2.406">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=context,mechanism=pool]" classname="595" time="5.140">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=process,mechanism=pool]" classname="595" time="2.759">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=fork,mechanism=pool]" classname="595" time="2.247">
            <system-out>Each side sees what the other writes: refused, 3</system-out>
        </testcase>
        <testcase name="grid/round-trip[boundary=container,mechanism=pool]" classname="595" time="3.077">
            <system-out>Each side sees what the other writes: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=thread,mechanism=pointer]" classname="595" time="2.806">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=process,mechanism=ipc]" classname="595" time="3.702">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=thread,mechanism=vmm]" classname="595" time="2.937">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=process,mechanism=vmm]" classname="595" time="3.139">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=thread,mechanism=vmm-host]" classname="595" time="3.118">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=process,mechanism=vmm-host]" classname="595" time="3.735">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="grid/several-importers[boundary=process,mechanism=pool]" classname="595" time="3.359">
            <system-out>One export serves several importers, and one&apos;s close leaves the others alone: works</system-out>
        </testcase>
        <testcase name="host/cpu-as-device" classname="595" time="2.774">
            <system-out>CU_DEVICE_CPU is refused as a device id, and the host cannot be granted access to device memory: refused, 101</system-out>
        </testcase>
        <testcase name="host/hybrid-bandwidth" classname="595" time="1.006">
            <system-out>Memsets, copies and kernels write all of a 2 GiB range that is half device and half host memory: works</system-out>
        </testcase>
        <testcase name="host/hybrid-range" classname="595" time="2.456">
            <system-out>One range can join device and host memory, and the CPU can be granted only the host half: works</system-out>
        </testcase>
        <testcase name="host/hybrid-span" classname="595" time="2.817">
            <system-out>From driver 550.54.14, one memset or copy can span the device half and the host half: works</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemCreate,location=HOST]" classname="595" time="2.193">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: refused, 1</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemCreate,location=HOST_NUMA]" classname="595" time="2.103">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: works</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemCreate,location=HOST_NUMA_CURRENT]" classname="595" time="1.965">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: refused, 1</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemPoolCreate,location=HOST]" classname="595" time="1.940">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: refused, 1</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemPoolCreate,location=HOST_NUMA]" classname="595" time="1.819">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: works</system-out>
        </testcase>
        <testcase name="host/locations[call=cuMemPoolCreate,location=HOST_NUMA_CURRENT]" classname="595" time="1.603">
            <system-out>Of the host locations, only HOST_NUMA can be shared, and HOST_NUMA_CURRENT cannot be allocated: refused, 1</system-out>
        </testcase>
        <testcase name="host/numa-shared" classname="595" time="2.029">
            <system-out>Another process can import host VMM memory and use it from its CPU: works</system-out>
        </testcase>
        <testcase name="host/numa-without-host-access" classname="595" time="1.609">
            <system-out>A CPU load from host VMM memory crashes if only the GPU was granted access: refused, SIGSEGV</system-out>
        </testcase>
        <testcase name="host/since-12-2" classname="595" time="1.348">
            <system-out>From CUDA 12.2 VMM can allocate host memory, with the same 2 MiB granularity as device memory: works</system-out>
        </testcase>
        <testcase name="init/before-init" classname="595" time="0.357">
            <system-out>Nothing but the version query works before cuInit: refused, 101</system-out>
        </testcase>
        <testcase name="init/no-context" classname="595" time="0.373">
            <system-out>VMM and pools work with no context, while cuMemAlloc, streams and events need one: works</system-out>
        </testcase>
        <testcase name="init/no-visible-device" classname="595" time="0.311">
            <system-out>With CUDA_VISIBLE_DEVICES empty, cuInit fails and the driver stays uninitialised: refused, 100</system-out>
        </testcase>
        <testcase name="ipc/close-own-pointer" classname="595" time="1.796">
            <system-out>The exporter cannot close its own pointer, and trying does no harm: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=device]" classname="595" time="1.680">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: works</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=pitch]" classname="595" time="1.684">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: works</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=managed]" classname="595" time="1.864">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=pinned]" classname="595" time="1.806">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=registered]" classname="595" time="1.766">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=async]" classname="595" time="1.854">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/export-by-allocator[allocator=vmm]" classname="595" time="2.065">
            <system-out>Only cuMemAlloc and cuMemAllocPitch memory has an IPC handle, as the pointer&apos;s attribute says: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/exporter-exits-before-open" classname="595" time="3.127">
            <system-out>A handle cannot be opened after its exporter has exited: refused, 400</system-out>
        </testcase>
        <testcase name="ipc/exporter-killed-while-open" classname="595" time="3.124">
            <system-out>A killed exporter&apos;s memory stays usable, but its handle opens for no one new: works</system-out>
        </testcase>
        <testcase name="ipc/freed-before-open" classname="595" time="2.907">
            <system-out>A stale handle fails to open, until the address is exported again and it opens the new data: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/freed-while-open" classname="595" time="3.531">
            <system-out>An import that was left open keeps the old data, and does not block the exporter&apos;s next buffer: works</system-out>
        </testcase>
        <testcase name="ipc/handle-kinds-mixed" classname="595" time="2.903">
            <system-out>A memory handle does not open as an event, nor an event handle as memory: refused, 205</system-out>
        </testcase>
        <testcase name="ipc/handles-are-stable" classname="595" time="2.623">
            <system-out>One allocation always exports the same bytes, and another allocation exports different ones: works</system-out>
        </testcase>
        <testcase name="ipc/importer-faults" classname="595" time="5.052">
            <system-out>An importer&apos;s kernel fault spares the exporter, and a reset does not cure the importer: works</system-out>
        </testcase>
        <testcase name="ipc/importer-misuse" classname="595" time="3.043">
            <system-out>An importer can neither export nor free the memory, and trying does no harm: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/interior-pointer" classname="595" time="2.632">
            <system-out>Exporting an interior pointer shares the whole allocation, and the importer gets its base: works</system-out>
        </testcase>
        <testcase name="ipc/null-arguments" classname="595" time="2.981">
            <system-out>Memory and event exports and opens refuse null arguments: works</system-out>
        </testcase>
        <testcase name="ipc/open-flags-and-no-context" classname="595" time="3.348">
            <system-out>Opening a handle needs a current context and exactly the lazy peer access flag: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/open-in-second-context" classname="595" time="5.378">
            <system-out>Only one context in a process can open a handle, though others can copy from the import: refused, 400</system-out>
        </testcase>
        <testcase name="ipc/open-twice" classname="595" time="2.853">
            <system-out>Opening a handle twice gives one address, which lasts until the second close: works</system-out>
        </testcase>
        <testcase name="ipc/open-twice-v1-symbol" classname="595" time="3.344">
            <system-out>The original cuIpcOpenMemHandle symbol refuses a second open: refused, 208</system-out>
        </testcase>
        <testcase name="ipc/pointer-past-end" classname="595" time="3.377">
            <system-out>A pointer beyond the allocation cannot be exported: refused, 1</system-out>
        </testcase>
        <testcase name="ipc/round-trip" classname="595" time="2.887">
            <system-out>A kernel in a second process updates memory through an IPC handle: works</system-out>
        </testcase>
        <testcase name="ipc/same-process" classname="595" time="4.737">
            <system-out>A process cannot open its own handle, in any context: refused, 201</system-out>
        </testcase>
        <testcase name="ipc/sizes[size=4]" classname="595" time="3.426">
            <system-out>An import has exactly the size that was allocated: works</system-out>
        </testcase>
        <testcase name="ipc/sizes[size=40000]" classname="595" time="3.093">
            <system-out>An import has exactly the size that was allocated: works</system-out>
        </testcase>
        <testcase name="ipc/sizes[size=3145728]" classname="595" time="2.845">
            <system-out>An import has exactly the size that was allocated: works</system-out>
        </testcase>
        <testcase name="ipc/small-allocations" classname="595" time="3.220">
            <system-out>Exporting a small allocation exposes its neighbours to the importer&apos;s kernels: works</system-out>
        </testcase>
        <testcase name="ipc/zeroed-handle" classname="595" time="2.609">
            <system-out>An all-zero handle and a null pointer are refused: refused, 1</system-out>
        </testcase>
        <testcase name="isolation/both-are-pid-1" classname="595" time="0.603">
            <system-out>Legacy handles do not open between containers whose processes have the same id, but descriptors do: refused, 201</system-out>
        </testcase>
        <testcase name="isolation/container-exports[mechanism=ipc]" classname="595" time="3.217">
            <system-out>A container can export memory to a process outside it: works</system-out>
        </testcase>
        <testcase name="isolation/container-exports[mechanism=vmm]" classname="595" time="3.267">
            <system-out>A container can export memory to a process outside it: works</system-out>
        </testcase>
        <testcase name="isolation/container-exports[mechanism=vmm-host]" classname="595" time="3.686">
            <system-out>A container can export memory to a process outside it: works</system-out>
        </testcase>
        <testcase name="isolation/container-exports[mechanism=pool]" classname="595" time="3.557">
            <system-out>A container can export memory to a process outside it: works</system-out>
        </testcase>
        <testcase name="isolation/ipc-namespace" classname="595" time="3.602">
            <system-out>Everything can be shared into another IPC namespace: works</system-out>
        </testcase>
        <testcase name="isolation/net-namespace" classname="595" time="3.544">
            <system-out>Everything can be shared into another network namespace: works</system-out>
        </testcase>
        <testcase name="isolation/other-user" classname="595" time="3.435">
            <system-out>Another user can import memory, but not events: refused, 205</system-out>
        </testcase>
        <testcase name="isolation/pid-namespace" classname="595" time="3.629">
            <system-out>Everything can be shared into another PID namespace, if the two process ids differ: works</system-out>
        </testcase>
        <testcase name="isolation/pidfd-across-pid-namespaces" classname="595" time="2.847">
            <system-out>pidfd_getfd cannot take a descriptor from outside the PID namespace: refused, ESRCH</system-out>
        </testcase>
        <testcase name="isolation/private-dev-shm" classname="595" time="2.982">
            <system-out>A private /dev/shm stops events from being shared, but not memory: refused, 205</system-out>
        </testcase>
        <testcase name="isolation/rootless-container" classname="595" time="2.546">
            <system-out>A container with its own PIDs, IPC, network and /dev/shm can import memory, but not events: refused, 205</system-out>
        </testcase>
        <testcase name="lifetime/dead-exporter" classname="595" time="0.581">
            <system-out>A killed exporter&apos;s memory stays allocated until the importer closes it: works</system-out>
        </testcase>
        <testcase name="lifetime/free-memory" classname="595" time="0.393">
            <system-out>An open descriptor holds an allocation&apos;s memory after its handle is released: works</system-out>
        </testcase>
        <testcase name="lifetime/mapping-holds-memory" classname="595" time="0.569">
            <system-out>A forgotten mapping holds the memory after every handle and descriptor is gone: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=device,boundary=thread]" classname="595" time="2.381">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=device,boundary=context]" classname="595" time="3.787">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=pitch,boundary=thread]" classname="595" time="2.057">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=pitch,boundary=context]" classname="595" time="3.412">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=managed,boundary=thread]" classname="595" time="1.734">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=managed,boundary=context]" classname="595" time="3.287">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=pinned,boundary=thread]" classname="595" time="1.862">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=pinned,boundary=context]" classname="595" time="3.463">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=registered,boundary=thread]" classname="595" time="1.765">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=registered,boundary=context]" classname="595" time="3.077">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=async,boundary=thread]" classname="595" time="1.923">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=async,boundary=context]" classname="595" time="3.253">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=vmm,boundary=thread]" classname="595" time="1.728">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/across-threads[allocator=vmm,boundary=context]" classname="595" time="3.221">
            <system-out>Another thread, in any context, can write and free memory from every allocator: works</system-out>
        </testcase>
        <testcase name="memory/free-async-any-allocator[allocator=cuMemAllocHost]" classname="595" time="1.921">
            <system-out>From driver 595, cuMemFreeAsync also frees pinned and managed memory: works</system-out>
        </testcase>
        <testcase name="memory/free-async-any-allocator[allocator=cuMemAllocManaged]" classname="595" time="1.911">
            <system-out>From driver 595, cuMemFreeAsync also frees pinned and managed memory: works</system-out>
        </testcase>
        <testcase name="memory/handle-types[mechanism=ipc]" classname="595" time="1.944">
            <system-out>A pointer&apos;s attributes say which descriptors it can be exported as: works</system-out>
        </testcase>
        <testcase name="memory/handle-types[mechanism=vmm]" classname="595" time="2.040">
            <system-out>A pointer&apos;s attributes say which descriptors it can be exported as: works</system-out>
        </testcase>
        <testcase name="memory/handle-types[mechanism=vmm-host]" classname="595" time="1.736">
            <system-out>A pointer&apos;s attributes say which descriptors it can be exported as: works</system-out>
        </testcase>
        <testcase name="memory/handle-types[mechanism=pool]" classname="595" time="1.895">
            <system-out>A pointer&apos;s attributes say which descriptors it can be exported as: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=device]" classname="595" time="1.790">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=pitch]" classname="595" time="1.748">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=managed]" classname="595" time="1.639">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=pinned]" classname="595" time="1.807">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=registered]" classname="595" time="1.892">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=async]" classname="595" time="2.012">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/kind[allocator=vmm]" classname="595" time="1.561">
            <system-out>A pointer&apos;s attributes tell host, device and managed memory apart: works</system-out>
        </testcase>
        <testcase name="memory/pinned-is-mapped" classname="595" time="2.104">
            <system-out>Pinned host memory has one address for the CPU and the GPU: works</system-out>
        </testcase>
        <testcase name="memory/range-of-import[mechanism=ipc]" classname="595" time="2.328">
            <system-out>An address inside an import leads back to its base and size: works</system-out>
        </testcase>
        <testcase name="memory/range-of-import[mechanism=vmm]" classname="595" time="2.631">
            <system-out>An address inside an import leads back to its base and size: works</system-out>
        </testcase>
        <testcase name="memory/range-of-import[mechanism=pool]" classname="595" time="2.622">
            <system-out>An address inside an import leads back to its base and size: works</system-out>
        </testcase>
        <testcase name="memory/range-without-gpu-access" classname="595" time="2.183">
            <system-out>From driver 590, cuMemGetAddressRange knows host memory that only the CPU can reach: works</system-out>
        </testcase>
        <testcase name="memory/register-twice" classname="595" time="2.658">
            <system-out>Host memory can be registered once in a process, whichever thread asks: refused, 712</system-out>
        </testcase>
        <testcase name="memory/sync-memops" classname="595" time="2.524">
            <system-out>SYNC_MEMOPS can be set on cuMemAlloc memory, but not on a VMM mapping: refused, 801</system-out>
        </testcase>
        <testcase name="mixed-driver/exporter-on-installed" classname="595" time="3.162">
            <system-out>A process on the libcuda under test imports everything from one on the installed libcuda: works</system-out>
        </testcase>
        <testcase name="mixed-driver/importer-counts-references" classname="595" time="3.176">
            <system-out>The importer&apos;s libcuda, not the exporter&apos;s, decides whether pool imports are counted: works</system-out>
        </testcase>
        <testcase name="mixed-driver/importer-on-installed" classname="595" time="3.249">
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
        <testcase name="pool/current-pool" classname="595" time="3.076">
            <system-out>cuMemAllocAsync gives shareable memory once a shareable pool is the device&apos;s current pool: works</system-out>
        </testcase>
        <testcase name="pool/describes-itself" classname="595" time="3.485">
            <system-out>From CUDA 13.2, an importer can ask a pool where its memory is: works</system-out>
        </testcase>
        <testcase name="pool/destroy-import-in-use" classname="595" time="3.535">
            <system-out>An imported pool cannot be destroyed while a pointer from it is imported: refused, 1</system-out>
        </testcase>
        <testcase name="pool/export-pool-first" classname="595" time="2.871">
            <system-out>A pointer can be exported only after its pool, and neither passes for another kind of handle: works</system-out>
        </testcase>
        <testcase name="pool/exporter-killed" classname="595" time="3.541">
            <system-out>A pointer can be imported after the pool&apos;s exporter is killed: works</system-out>
        </testcase>
        <testcase name="pool/free-in-stream-order" classname="595" time="3.867">
            <system-out>An importer can free on a stream, and an event orders the exporter&apos;s free after it: works</system-out>
        </testcase>
        <testcase name="pool/freed-before-import" classname="595" time="3.322">
            <system-out>A pointer still imports, with its data, after the exporter frees it and trims the pool: works</system-out>
        </testcase>
        <testcase name="pool/grant-before-import[grant=before]" classname="595" time="3.407">
            <system-out>Granting the GPU access to an imported host pool before importing a pointer breaks the process&apos;s next pool: refused, 2</system-out>
        </testcase>
        <testcase name="pool/grant-before-import[grant=after]" classname="595" time="3.420">
            <system-out>Granting the GPU access to an imported host pool before importing a pointer breaks the process&apos;s next pool: works</system-out>
        </testcase>
        <testcase name="pool/host-access-is-not-inherited" classname="595" time="3.555">
            <system-out>An importer does not inherit the GPU access that the exporter granted on a host pool: works</system-out>
        </testcase>
        <testcase name="pool/host-numa" classname="595" time="3.585">
            <system-out>An import from a host pool is readable by the CPU, but a later grant does not open it to copies: works</system-out>
        </testcase>
        <testcase name="pool/import-pool-twice" classname="595" time="3.483">
            <system-out>Importing one pool twice gives the same pool: works</system-out>
        </testcase>
        <testcase name="pool/import-twice" classname="595" time="3.632">
            <system-out>From driver 595, a pool pointer that was imported twice needs two frees: works</system-out>
        </testcase>
        <testcase name="pool/import-twice-host" classname="595" time="3.530">
            <system-out>From driver 595, a host pool&apos;s pointer can be imported twice: works</system-out>
        </testcase>
        <testcase name="pool/importer-limits" classname="595" time="3.417">
            <system-out>An imported pool cannot allocate, become the device&apos;s pool or be exported: refused, 1</system-out>
        </testcase>
        <testcase name="pool/managed-is-synchronous" classname="595" time="2.629">
            <system-out>A managed pool&apos;s memory starts with SYNC_MEMOPS set, as other managed memory does: works</system-out>
        </testcase>
        <testcase name="pool/not-shareable" classname="595" time="2.854">
            <system-out>The default pool, and a pool made with no handle type, cannot be shared: refused, 1</system-out>
        </testcase>
        <testcase name="pool/null-arguments" classname="595" time="2.753">
            <system-out>Pool export and import refuse null arguments and a wrong handle type: works</system-out>
        </testcase>
        <testcase name="pool/round-trip" classname="595" time="2.829">
            <system-out>A second process imports a pool, then a pointer, and its kernel updates the memory: works</system-out>
        </testcase>
        <testcase name="pool/several-pools" classname="595" time="3.062">
            <system-out>Buffers from several pools can be imported side by side: works</system-out>
        </testcase>
        <testcase name="pool/usage-and-trim" classname="595" time="2.801">
            <system-out>A pool counts what is in use, and keeps freed memory up to its threshold until it is trimmed: works</system-out>
        </testcase>
        <testcase name="pool/wrong-pool" classname="595" time="3.057">
            <system-out>Export data is refused if it is all zeros or meets another pool: refused, 1</system-out>
        </testcase>
        <testcase name="process/copy-through-host[boundary=context]" classname="595" time="5.848">
            <system-out>A copy through host memory carries data to any other context or process: works</system-out>
        </testcase>
        <testcase name="process/copy-through-host[boundary=process]" classname="595" time="3.166">
            <system-out>A copy through host memory carries data to any other context or process: works</system-out>
        </testcase>
        <testcase name="process/copy-through-host[boundary=container]" classname="595" time="3.225">
            <system-out>A copy through host memory carries data to any other context or process: works</system-out>
        </testcase>
        <testcase name="process/raw-pointer" classname="595" time="3.507">
            <system-out>Another process cannot use a device pointer: refused, 1</system-out>
        </testcase>
        <testcase name="process/raw-pointer-aliases-own" classname="595" time="3.288">
            <system-out>Two processes that allocate alike get different addresses: refused, 1</system-out>
        </testcase>
        <testcase name="process/raw-pointer-in-kernel" classname="595" time="3.138">
            <system-out>A kernel that uses another process&apos;s pointer faults, and harms only its own process: refused, 700</system-out>
        </testcase>
        <testcase name="race/import-against-last-release[mechanism=vmm]" classname="595" time="3.784">
            <system-out>An import that races the exporter&apos;s last release gets the data, because the descriptor holds it: works</system-out>
        </testcase>
        <testcase name="race/import-against-last-release[mechanism=vmm-host]" classname="595" time="4.038">
            <system-out>An import that races the exporter&apos;s last release gets the data, because the descriptor holds it: works</system-out>
        </testcase>
        <testcase name="race/processes-import-at-once[mechanism=ipc]" classname="595" time="4.776">
            <system-out>Two processes can import and close one export at once, over and over: works</system-out>
        </testcase>
        <testcase name="race/processes-import-at-once[mechanism=vmm]" classname="595" time="5.097">
            <system-out>Two processes can import and close one export at once, over and over: works</system-out>
        </testcase>
        <testcase name="race/processes-import-at-once[mechanism=vmm-host]" classname="595" time="6.068">
            <system-out>Two processes can import and close one export at once, over and over: works</system-out>
        </testcase>
        <testcase name="race/processes-import-at-once[mechanism=pool]" classname="595" time="4.845">
            <system-out>Two processes can import and close one export at once, over and over: works</system-out>
        </testcase>
        <testcase name="race/threads-import-at-once[mechanism=ipc]" classname="595" time="4.019">
            <system-out>Several threads can import, read and close one export at once: works</system-out>
        </testcase>
        <testcase name="race/threads-import-at-once[mechanism=vmm]" classname="595" time="5.331">
            <system-out>Several threads can import, read and close one export at once: works</system-out>
        </testcase>
        <testcase name="race/threads-import-at-once[mechanism=vmm-host]" classname="595" time="7.063">
            <system-out>Several threads can import, read and close one export at once: works</system-out>
        </testcase>
        <testcase name="sync/atomic-counter[mechanism=ipc]" classname="595" time="4.171">
            <system-out>System-scope atomics from many blocks in two processes lose no update: works</system-out>
        </testcase>
        <testcase name="sync/atomic-counter[mechanism=vmm]" classname="595" time="3.336">
            <system-out>System-scope atomics from many blocks in two processes lose no update: works</system-out>
        </testcase>
        <testcase name="sync/atomic-counter[mechanism=pool]" classname="595" time="3.047">
            <system-out>System-scope atomics from many blocks in two processes lose no update: works</system-out>
        </testcase>
        <testcase name="sync/locked-counter[mechanism=ipc]" classname="595" time="3.449">
            <system-out>A spin lock in shared memory lets kernels in two processes take turns: works</system-out>
        </testcase>
        <testcase name="sync/locked-counter[mechanism=vmm]" classname="595" time="3.900">
            <system-out>A spin lock in shared memory lets kernels in two processes take turns: works</system-out>
        </testcase>
        <testcase name="sync/locked-counter[mechanism=pool]" classname="595" time="3.777">
            <system-out>A spin lock in shared memory lets kernels in two processes take turns: works</system-out>
        </testcase>
        <testcase name="sync/racy-counter" classname="595" time="3.072">
            <system-out>Plain increments from many blocks in two processes lose updates: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=process,mechanism=ipc]" classname="595" time="3.220">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=container,mechanism=ipc]" classname="595" time="3.619">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=process,mechanism=vmm]" classname="595" time="3.683">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=container,mechanism=vmm]" classname="595" time="3.662">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=process,mechanism=vmm-host]" classname="595" time="3.356">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/stream-wait-value[boundary=container,mechanism=vmm-host]" classname="595" time="3.441">
            <system-out>Stream memory operations let two processes take turns, even if the wait is issued first: works</system-out>
        </testcase>
        <testcase name="sync/wait-conditions[condition=EQ]" classname="595" time="3.234">
            <system-out>A stream&apos;s wait on a shared word ends only when its condition holds: works</system-out>
        </testcase>
        <testcase name="sync/wait-conditions[condition=GEQ]" classname="595" time="3.225">
            <system-out>A stream&apos;s wait on a shared word ends only when its condition holds: works</system-out>
        </testcase>
        <testcase name="sync/wait-conditions[condition=AND]" classname="595" time="2.995">
            <system-out>A stream&apos;s wait on a shared word ends only when its condition holds: works</system-out>
        </testcase>
        <testcase name="sync/wait-value-needs-fixed-memory[allocator=cuMemAllocAsync]" classname="595" time="3.037">
            <system-out>A stream cannot wait for a value in pool or managed memory: refused, 1</system-out>
        </testcase>
        <testcase name="sync/wait-value-needs-fixed-memory[allocator=cuMemAllocManaged]" classname="595" time="2.503">
            <system-out>A stream cannot wait for a value in pool or managed memory: refused, 1</system-out>
        </testcase>
        <testcase name="thread/attach-needs-context" classname="595" time="2.223">
            <system-out>cuCtxAttach cannot bring a context to another thread: it returns INVALID_CONTEXT there: refused, 201</system-out>
        </testcase>
        <testcase name="thread/capture-blocks-other-thread" classname="595" time="2.111">
            <system-out>A global stream capture forbids allocation in other threads, but not export: refused, 900</system-out>
        </testcase>
        <testcase name="thread/context-destroyed-elsewhere" classname="595" time="3.053">
            <system-out>Destroying a context breaks it for every thread that has it current: refused, 201</system-out>
        </testcase>
        <testcase name="thread/independent-streams" classname="595" time="1.596">
            <system-out>One thread&apos;s kernel runs while another thread&apos;s stream is held up: works</system-out>
        </testcase>
        <testcase name="thread/kernels-at-once[boundary=thread]" classname="595" time="1.673">
            <system-out>Two threads can launch kernels on one buffer at once: works</system-out>
        </testcase>
        <testcase name="thread/kernels-at-once[boundary=context]" classname="595" time="2.785">
            <system-out>Two threads can launch kernels on one buffer at once: works</system-out>
        </testcase>
        <testcase name="thread/mem-info" classname="595" time="2.683">
            <system-out>cuMemGetInfo answers in any thread that has a context, and gives an error in one that has none: works</system-out>
        </testcase>
        <testcase name="thread/migrate" classname="595" time="1.606">
            <system-out>A context moves to another thread, with its memory, when one pops it and the other pushes it: works</system-out>
        </testcase>
        <testcase name="thread/no-current-context" classname="595" time="1.384">
            <system-out>A thread with no current context cannot use a device pointer, though it can query and free it: refused, 201
line 17: from cuModuleLoadData</system-out>
        </testcase>
        <testcase name="thread/one-owner" classname="595" time="1.657">
            <system-out>One thread can make all the calls for others that have no context: works</system-out>
        </testcase>
        <testcase name="thread/own-context" classname="595" time="3.233">
            <system-out>A thread with a context of its own can use and free another thread&apos;s pointer: works</system-out>
        </testcase>
        <testcase name="thread/pointer-across-contexts" classname="595" time="2.986">
            <system-out>Since CUDA 4.0, a copy accepts a pointer from another thread&apos;s context: works</system-out>
        </testcase>
        <testcase name="thread/primary-released" classname="595" time="3.144">
            <system-out>The primary context has one reference count for all threads, and the last release ends it: refused, 201</system-out>
        </testcase>
        <testcase name="thread/primary-reset-elsewhere" classname="595" time="5.247">
            <system-out>One thread&apos;s reset of the primary context frees every thread&apos;s memory: refused, 709</system-out>
        </testcase>
        <testcase name="thread/push-pop-attach" classname="595" time="1.702">
            <system-out>One context can be current in two threads, and each pushes, attaches and pops on its own: works</system-out>
        </testcase>
        <testcase name="thread/push-while-current[symbol=cuCtxPushCurrent]" classname="595" time="1.776">
            <system-out>Since CUDA 4.0, a thread can push a context that is still current in another: refused, 201</system-out>
        </testcase>
        <testcase name="thread/push-while-current[symbol=cuCtxPushCurrent_v2]" classname="595" time="1.534">
            <system-out>Since CUDA 4.0, a thread can push a context that is still current in another: works</system-out>
        </testcase>
        <testcase name="thread/shared-context" classname="595" time="1.594">
            <system-out>A thread with the same context current can use and free another thread&apos;s pointer: works</system-out>
        </testcase>
        <testcase name="thread/vmm-across-contexts" classname="595" time="6.861">
            <system-out>A VMM mapping belongs to the process, and survives a reset of the context that made it: works</system-out>
        </testcase>
        <testcase name="vmm/access-is-per-mapping" classname="595" time="2.560">
            <system-out>An exporter&apos;s read-only access does not bind the importer: works</system-out>
        </testcase>
        <testcase name="vmm/bad-descriptors" classname="595" time="2.633">
            <system-out>Importing a descriptor that is closed or not CUDA&apos;s gives UNKNOWN: refused, 999</system-out>
        </testcase>
        <testcase name="vmm/granularity" classname="595" time="1.966">
            <system-out>An allocation&apos;s size must be a non-zero multiple of the granularity: works</system-out>
        </testcase>
        <testcase name="vmm/handle-types" classname="595" time="2.257">
            <system-out>An allocation can be exported only as a handle type that it was created with: refused, 1</system-out>
        </testcase>
        <testcase name="vmm/map-rules" classname="595" time="2.136">
            <system-out>An import must be mapped, opened to access and unmapped as a whole: works</system-out>
        </testcase>
        <testcase name="vmm/no-access-in-kernel" classname="595" time="2.691">
            <system-out>A kernel faults on a mapping that has no access granted: refused, 700</system-out>
        </testcase>
        <testcase name="vmm/no-access-set" classname="595" time="3.785">
            <system-out>A new mapping refuses copies and memsets until access is granted: works</system-out>
        </testcase>
        <testcase name="vmm/null-arguments" classname="595" time="3.439">
            <system-out>VMM export and import refuse null arguments and unknown flags: works</system-out>
        </testcase>
        <testcase name="vmm/outlives-exporter" classname="595" time="3.605">
            <system-out>A descriptor can be imported after its exporter is killed: works</system-out>
        </testcase>
        <testcase name="vmm/rdma-capable" classname="595" time="3.319">
            <system-out>Memory marked for GPUDirect RDMA can be mapped and shared where the GPU advertises it: works</system-out>
        </testcase>
        <testcase name="vmm/read-only-importer" classname="595" time="2.979">
            <system-out>A read-only mapping can be read but refuses copies into it and memsets: works</system-out>
        </testcase>
        <testcase name="vmm/read-only-in-kernel" classname="595" time="3.189">
            <system-out>A kernel that writes to a read-only mapping faults, and the data is unchanged: refused, 700</system-out>
        </testcase>
        <testcase name="vmm/round-trip" classname="595" time="3.310">
            <system-out>A mapped import works after its descriptor is closed and its handle is released: works</system-out>
        </testcase>
        <testcase name="vmm/same-process-and-re-export" classname="595" time="3.386">
            <system-out>The exporter can import its own descriptor as a new handle, but no import can be exported: works</system-out>
        </testcase>
        <testcase name="vmm/several-allocations" classname="595" time="3.311">
            <system-out>Several allocations can be imported into one range, in any order: works</system-out>
        </testcase>
        <testcase name="vmm/unaligned-map" classname="595" time="3.170">
            <system-out>A mapping that ignores the granularity fails and leaves the range usable: works</system-out>
        </testcase>
        <testcase name="width/attributes" classname="595" time="0.483">
            <system-out>Only a 64-bit process has unified addressing, VMM and pools: works</system-out>
        </testcase>
        <testcase name="width/ipc-export" classname="595" time="2.396">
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
        <testcase name="width/vmm" classname="595" time="3.116">
            <system-out>VMM export and import work only in a 64-bit process: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-cumem[boundary=process]" classname="595" time="3.680">
            <system-out>NCCL can export a buffer from its proxy thread, and the peer can free the import by its address: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-cumem[boundary=container]" classname="595" time="3.482">
            <system-out>NCCL can export a buffer from its proxy thread, and the peer can free the import by its address: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-host" classname="595" time="3.469">
            <system-out>NCCL can probe for host VMM memory and use it as a channel between CPUs and GPUs: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-legacy" classname="595" time="3.296">
            <system-out>NCCL ranks can register user buffers by legacy IPC and open each other&apos;s: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-same-process" classname="595" time="2.533">
            <system-out>NCCL ranks in one process can map a buffer at a second address with no export: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-shm[boundary=process]" classname="595" time="3.381">
            <system-out>NCCL can fall back to a shared-memory file that both ranks register: works</system-out>
        </testcase>
        <testcase name="workloads/nccl-shm[boundary=container]" classname="595" time="3.622">
            <system-out>NCCL can fall back to a shared-memory file that both ranks register: works</system-out>
        </testcase>
        <testcase name="workloads/pytorch-expandable-segments" classname="595" time="3.532">
            <system-out>PyTorch can share an expandable segment chunk by chunk, through pidfd_getfd: works</system-out>
        </testcase>
        <testcase name="workloads/pytorch-legacy-ipc" classname="595" time="3.471">
            <system-out>PyTorch can send a tensor from inside a cached segment, ordered by an event: works</system-out>
        </testcase>
        <testcase name="workloads/triton-shared-memory[boundary=process]" classname="595" time="3.211">
            <system-out>Triton&apos;s server can register a client&apos;s region, check its size and write a result into it: works</system-out>
        </testcase>
        <testcase name="workloads/triton-shared-memory[boundary=container]" classname="595" time="3.060">
            <system-out>Triton&apos;s server can register a client&apos;s region, check its size and write a result into it: works</system-out>
        </testcase>
        <testcase name="workloads/ucx-legacy" classname="595" time="3.670">
            <system-out>UCX can open an interior pointer&apos;s handle from a progress thread that borrows the primary context: works</system-out>
        </testcase>
        <testcase name="workloads/ucx-pool" classname="595" time="3.600">
            <system-out>UCX can share a pool buffer that it knows only by address, and grant access after the import: works</system-out>
        </testcase>
        <testcase name="workloads/ucx-vmm" classname="595" time="3.110">
            <system-out>UCX can share a VMM buffer that it knows only by address, and keep only the mapping: works</system-out>
        </testcase>
        <testcase name="workloads/vllm-custom-all-reduce" classname="595" time="3.093">
            <system-out>vLLM&apos;s ranks can exchange graph buffers by base handle and offset, and add into each other&apos;s: works</system-out>
        </testcase>
        <testcase name="workloads/vllm-sleep-and-wake" classname="595" time="0.377">
            <system-out>vLLM can give its memory back while asleep, and wake at the same address with its data: works</system-out>
        </testcase>
        <testcase name="import-twice" classname="595" time="3.348">
            <system-out>A pool pointer that was imported twice survives its first free: works</system-out>
        </testcase>
        <testcase name="open-across-boundaries[boundary=thread]" classname="595" time="2.663">
            <system-out>An IPC handle opens only in another 64-bit process: refused, 201</system-out>
        </testcase>
        <testcase name="open-across-boundaries[boundary=context]" classname="595" time="3.512">
            <system-out>An IPC handle opens only in another 64-bit process: refused, 201</system-out>
        </testcase>
        <testcase name="open-across-boundaries[boundary=process]" classname="595" time="2.849">
            <system-out>An IPC handle opens only in another 64-bit process: works</system-out>
        </testcase>
        <testcase name="round-trip" classname="595" time="1.424">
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
