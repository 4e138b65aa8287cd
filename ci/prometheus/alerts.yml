# Example alerts on metrics.prom.
groups:
  - name: cushare
    rules:
      - alert: CudaSharingIsNotGreen
        expr: cushare_green == 0 or cushare_gate_open == 0 or cushare_measured == 0
        labels: {severity: warning}
        annotations:
          summary: "cushare's last run on {{ $labels.instance }} was not green on a real driver"
      - alert: GpuOrLinkIsSuspect
        expr: cushare_suspect == 1
        labels: {severity: critical}
        annotations:
          summary: "GPU {{ $labels.gpus }} of {{ $labels.node }} does worse than the node's others"
      - alert: CudaSharingWasNotTestedLately
        expr: time() - cushare_run_start_timestamp_seconds > 30 * 86400
        labels: {severity: info}
        annotations:
          summary: "cushare has not run on {{ $labels.instance }} for 30 days"
