"""Label Studio, as an outside annotation tool."""

from goldspan.integrations.label_studio import live
from goldspan.integrations.label_studio.connection import NAME, TOKEN_VARIABLE
from goldspan.integrations.label_studio.linked_projects import linked_projects
from goldspan.integrations.label_studio.pull import pull
from goldspan.integrations.label_studio.push import push
from goldspan.integrations.label_studio.refresh import refresh_tasks
from goldspan.integrations.label_studio.task_deletion import delete_forgotten_tasks
from goldspan.projects.tools.annotation_tool import AnnotationTool, Endpoint

TOOL = AnnotationTool(
    title="Label Studio",
    sign_in_variables=[TOKEN_VARIABLE],
    push=push,
    pull=pull,
    is_in_use=lambda project: bool(project.store.remotes.all(NAME) or linked_projects(project)),
    delete_forgotten=delete_forgotten_tasks,
    refresh=refresh_tasks,
    endpoints=[
        Endpoint("GET", "health", None, lambda *_: {"status": "UP"}),
        # Its body has the owner's token.
        Endpoint("POST", "setup", None, live.setup),
        Endpoint("POST", "predict", live.TaskBatch, live.predict),
        Endpoint("POST", "webhook", live.WebhookEvent, live.webhook),
    ],
    live_address="model URL",
    connect=live.connect,
)
