# Runs cushare in several pods, and merges the results. It needs Kubernetes 1.29, an image made from the Dockerfile
# beside this file, and a ReadWriteMany claim named cushare-results.
#
#   export CUSHARE_IMAGE=... CUSHARE_PODS=16 CUSHARE_MODE=nodes CUSHARE_BASELINE=
#   envsubst < ci/kubernetes/job.yaml | kubectl create -f -
#
#   CUSHARE_MODE      nodes: each pod runs everything, on a node of its own; shards: they split it
#   CUSHARE_BASELINE  a run to gate on, under /results; or empty
#
# The report is in /results/JOB-NAME/report. The Job fails if any pod dies, fails or gives no results.
apiVersion: batch/v1
kind: Job
metadata:
  generateName: cushare-
spec:
  completionMode: Indexed
  completions: ${CUSHARE_PODS}
  parallelism: ${CUSHARE_PODS}
  # A pod that fails is not tried again elsewhere, which would hide its node, and the others go on.
  backoffLimitPerIndex: 0
  # A pod that finds no node fails the Job.
  activeDeadlineSeconds: 1800
  template:
    metadata:
      labels:
        app.kubernetes.io/name: cushare
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 65534
      tolerations:
        - {key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector:
                matchLabels:
                  app.kubernetes.io/name: cushare
      containers:
        - name: cushare
          image: ${CUSHARE_IMAGE}
          # Further arguments of `cushare run`, such as ["--fast"].
          args: []
          env:
            - {name: CUSHARE_DRIVER, value: system}
            - {name: CUSHARE_MODE, value: "${CUSHARE_MODE}"}
            - {name: CUSHARE_PODS, value: "${CUSHARE_PODS}"}
            - {name: CUSHARE_BASELINE, value: "${CUSHARE_BASELINE}"}
            - name: NODE_NAME
              valueFrom:
                fieldRef:
                  fieldPath: spec.nodeName
            - name: JOB_NAME
              valueFrom:
                fieldRef:
                  fieldPath: metadata.labels['batch.kubernetes.io/job-name']
            - {name: CUSHARE_OUT, value: /results/$(JOB_NAME)}
          resources:
            requests: {cpu: "4", memory: 8Gi}
            limits: {nvidia.com/gpu: 1}
          volumeMounts:
            - {name: results, mountPath: /results}
            - {name: shm, mountPath: /dev/shm}
      volumes:
        - name: results
          persistentVolumeClaim: {claimName: cushare-results}
        - name: shm
          emptyDir: {medium: Memory}
